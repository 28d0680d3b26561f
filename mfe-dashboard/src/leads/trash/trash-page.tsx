import { type DeletedLead, TRASH_DAYS } from '@leadflow/contracts/leads/trash';
import { useAccount, usePermission } from '@leadflow/shared-auth';
import { Button, EmptyState, formatCompanyName, formatDate, media, Row } from '@leadflow/shared-ui';
import {
  type Column,
  DataTable,
  LoadMore,
  Page,
  PageHeader,
  QueryState,
  SearchInput,
  TwoLineCell,
} from '@leadflow/shared-ui/app';
import { ConfirmDialog } from '@leadflow/shared-ui/overlays';
import { Trash2, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { styled } from 'styled-components';

import { joinKnown, leadName } from '../describe-lead';
import { StageBadge } from '../stage-badge';
import { useMembers } from '../use-members';
import { DeletedLeadActions } from './deleted-lead-actions';
import { useDeletedLeads, useRestoreLeads } from './trash-queries';

// A deleted lead has no panel to open, and a phone cannot hover to read the rest of a cut name.
const StyledLead = styled.div`
  ${media.mobile} {
    span {
      overflow-wrap: anywhere;
      white-space: normal;
    }
  }
`;

const ACTIONS_COLUMN: Column<DeletedLead> = {
  id: 'actions',
  header: 'Acciones',
  hideHeader: true,
  align: 'end',
  width: 150,
  cell: (lead) => <DeletedLeadActions lead={lead} />,
};

function RestoreAll({ text }: { text: string }): ReactElement {
  const { mutate, isPending } = useRestoreLeads();
  const [isConfirming, setConfirming] = useState(false);
  const close = (): void => setConfirming(false);

  return (
    <>
      <Button icon={Undo2} onClick={() => setConfirming(true)}>
        Restaurar todos
      </Button>
      <ConfirmDialog
        open={isConfirming}
        title={
          text === ''
            ? '¿Restaurar toda la papelera?'
            : `¿Restaurar los que coinciden con «${text}»?`
        }
        description="Vuelven a tu lista con sus notas, tareas e historial. Sus workflows no se reanudan."
        confirmLabel="Restaurar"
        loading={isPending}
        onClose={close}
        onConfirm={() => mutate({ text }, { onSettled: close })}
      />
    </>
  );
}

export function TrashPage(): ReactElement {
  const { company } = useAccount();
  const canWrite = usePermission('write');
  const { nameOf } = useMembers();
  const [text, setText] = useState('');
  const deleted = useDeletedLeads(text);

  const columns: Column<DeletedLead>[] = [
    {
      id: 'lead',
      header: 'Lead',
      cell: (lead) => (
        <StyledLead>
          <TwoLineCell
            primary={leadName(lead)}
            secondary={joinKnown([
              lead.full_name && formatCompanyName(lead.company_name ?? ''),
              lead.email,
            ])}
          />
        </StyledLead>
      ),
    },
    { id: 'stage', header: 'Etapa', cell: ({ stage }) => <StageBadge stage={stage} /> },
    {
      id: 'deleted',
      header: 'Eliminado',
      cell: ({ deleted_at, deleted_by }) =>
        joinKnown([formatDate(deleted_at, company.time_zone), nameOf(deleted_by)]),
    },
    ...(canWrite ? [ACTIONS_COLUMN] : []),
  ];

  return (
    <Page>
      <PageHeader
        title="Papelera"
        description={`Un lead eliminado se puede restaurar durante ${TRASH_DAYS} días, con sus notas, tareas e historial.`}
        back={{ to: '/dashboard/leads', label: 'Leads' }}
      />
      <Row justify="between">
        <SearchInput label="Buscar en la papelera" value={text} onChange={setText} />
        {canWrite && Boolean(deleted.data?.length) && <RestoreAll text={text} />}
      </Row>
      <QueryState query={deleted} errorTitle="Error cargando la papelera">
        {(rows) => (
          <DataTable
            label="Leads eliminados"
            columns={columns}
            rows={rows}
            getRowId={({ id }) => id}
            empty={
              <EmptyState
                icon={Trash2}
                title={text === '' ? 'La papelera está vacía' : 'Nadie coincide'}
                description="Aquí aparecen los leads que tu equipo elimina."
              />
            }
            footer={
              deleted.hasNextPage && (
                <LoadMore
                  hasMore
                  loading={deleted.isFetchingNextPage}
                  onLoadMore={() => void deleted.fetchNextPage()}
                />
              )
            }
          />
        )}
      </QueryState>
    </Page>
  );
}
