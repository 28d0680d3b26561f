import { Badge, Button, EmptyState, ErrorState, IconButton, Row } from '@leadflow/shared-ui';
import {
  type Column,
  DataTable,
  RelativeTime,
  Section,
  TwoLineCell,
} from '@leadflow/shared-ui/app';
import { ConfirmDialog } from '@leadflow/shared-ui/overlays';
import { useAtom } from 'jotai';
import { Files, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';

import { CMS_PATHS } from '../cms-paths';
import { pageDraftsAtom, without } from '../unsaved-work';
import { NewPageDialog } from './new-page-dialog';
import type { CmsPage } from './page-draft';
import { useDeletePage, usePages } from './page-queries';
import { PageStatus } from './page-status';

export function PagesTab(): ReactElement {
  const navigate = useNavigate();
  const pages = usePages();
  const [drafts, setDrafts] = useAtom(pageDraftsAtom);
  const deletion = useDeletePage((id) => setDrafts((current) => without(current, id)));
  const [isCreating, setIsCreating] = useState(false);
  const [doomed, setDoomed] = useState<CmsPage>();

  const columns: Column<CmsPage>[] = [
    {
      id: 'title',
      header: 'Página',
      cell: ({ title, slug }) => <TwoLineCell primary={title} secondary={`/p/${slug}`} />,
    },
    {
      id: 'status',
      header: 'Estado',
      cell: ({ id, status }) => (
        <Row>
          <PageStatus status={status} />
          {id in drafts && <Badge tone="warning">Cambios sin guardar</Badge>}
        </Row>
      ),
    },
    {
      id: 'updated',
      header: 'Última edición',
      cell: (page) => <RelativeTime value={page.updated_at} />,
    },
    {
      id: 'actions',
      header: 'Acciones',
      hideHeader: true,
      align: 'end',
      cell: (page) => (
        <IconButton
          icon={Trash2}
          label={`Eliminar ${page.title}`}
          onClick={() => setDoomed(page)}
        />
      ),
    },
  ];

  function confirmDeletion({ id }: CmsPage): void {
    deletion.mutate(id);
    setDoomed(undefined);
  }

  return (
    <Section
      title="Páginas"
      description="Los visitantes solo ven las publicadas."
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setIsCreating(true)}>
          Nueva página
        </Button>
      }
    >
      <DataTable
        label="Páginas"
        columns={columns}
        rows={pages.data ?? []}
        getRowId={({ id }) => id}
        loading={pages.isPending}
        onRowClick={({ id }) => void navigate(`${CMS_PATHS.pages}/${id}`)}
        empty={
          pages.isError ? (
            <ErrorState title="Error cargando CMS" error={pages.error} onRetry={pages.refetch} />
          ) : (
            <EmptyState
              icon={Files}
              title="Aún no hay páginas"
              description="Crea una para tus términos, tus preguntas frecuentes o una campaña."
            />
          )
        }
      />
      {isCreating && <NewPageDialog onClose={() => setIsCreating(false)} />}
      {doomed && (
        <ConfirmDialog
          open
          destructive
          title={`¿Eliminar «${doomed.title}»?`}
          description={`/p/${doomed.slug} dejará de existir. No se puede deshacer.`}
          confirmLabel="Eliminar"
          onConfirm={() => confirmDeletion(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Section>
  );
}
