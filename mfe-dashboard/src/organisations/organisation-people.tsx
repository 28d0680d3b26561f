import { formatPhone, Stack, Text } from '@leadflow/shared-ui';
import { type Column, DataTable, LoadMore, QueryState, Section } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';

import { useListAddress } from '../leads/list/use-list-address';
import { StageBadge } from '../leads/stage-badge';
import { useMembers } from '../leads/use-members';
import { type Colleague, useColleagues } from './organisation-queries';

export interface OrganisationPeopleProps {
  id: string;
}

function twoLines(first: string | null, second: string | null): ReactElement {
  return (
    <Stack as="span" gap={0}>
      <Text as="span">{first ?? second ?? '—'}</Text>
      {first && second && (
        <Text as="span" size="sm" tone="muted" weight="regular">
          {second}
        </Text>
      )}
    </Stack>
  );
}

export function OrganisationPeople({ id }: OrganisationPeopleProps): ReactElement {
  const query = useColleagues(id);
  const { nameOf } = useMembers();
  const { openLead, openLeadId } = useListAddress();

  const columns: Column<Colleague>[] = [
    {
      id: 'name',
      header: 'Nombre',
      cell: (lead) => twoLines(lead.full_name ?? 'Contacto general', lead.title),
    },
    {
      id: 'contact',
      header: 'Contacto',
      hideBelow: 'mobile',
      cell: (lead) => twoLines(lead.email, lead.phone && formatPhone(lead.phone)),
    },
    { id: 'stage', header: 'Etapa', cell: (lead) => <StageBadge stage={lead.stage} /> },
    {
      id: 'owner',
      header: 'Responsable',
      hideBelow: 'tablet',
      cell: (lead) => nameOf(lead.owner_id) ?? '—',
    },
  ];

  return (
    <Section title="Personas">
      <QueryState query={query} errorTitle="Error cargando las personas">
        {(leads) => (
          <DataTable
            label="Personas de la empresa"
            columns={columns}
            rows={leads}
            getRowId={(lead) => lead.id}
            onRowClick={(lead) => openLead(lead.id)}
            activeRowId={openLeadId ?? undefined}
            footer={
              query.hasNextPage && (
                <LoadMore
                  hasMore
                  loading={query.isFetchingNextPage}
                  onLoadMore={query.fetchNextPage}
                />
              )
            }
          />
        )}
      </QueryState>
    </Section>
  );
}
