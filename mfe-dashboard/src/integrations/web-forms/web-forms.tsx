import type { WebForm } from '@leadflow/contracts/leads/web-forms';
import { usePermission } from '@leadflow/shared-auth';
import { Button, EmptyState } from '@leadflow/shared-ui';
import { type Column, DataTable, QueryState, Section, TwoLineCell } from '@leadflow/shared-ui/app';
import { ConfirmDialog } from '@leadflow/shared-ui/overlays';
import { ClipboardList, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';

import { ShareDialog } from './share-dialog';
import { useDeleteForm, useWebForms } from './use-web-forms';
import { WebFormDialog } from './web-form-dialog';

const ACTION_LABELS = { share: 'Compartir', edit: 'Editar', delete: 'Eliminar' };

type Action = keyof typeof ACTION_LABELS;
type OpenDialog = { action: Action; form: WebForm } | { action: 'create' };

const NAME_COLUMN: Column<WebForm> = {
  id: 'name',
  header: 'Formulario',
  cell: (form) => (
    <TwoLineCell primary={form.name} secondary={form.is_open ? 'Admite envíos' : 'Cerrado'} />
  ),
};

export function WebForms(): ReactElement {
  const canManage = usePermission('manage_company');
  const forms = useWebForms();
  const remove = useDeleteForm();
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const close = (): void => setDialog(null);
  const actions: Action[] = canManage ? ['share', 'edit', 'delete'] : ['share'];
  const actionColumn: Column<WebForm> = {
    id: 'actions',
    header: 'Acciones',
    hideHeader: true,
    align: 'end',
    cell: (form) =>
      actions.map((action) => (
        <Button
          key={action}
          size="sm"
          variant="ghost"
          aria-label={`${ACTION_LABELS[action]}: ${form.name}`}
          onClick={() => setDialog({ action, form })}
        >
          {ACTION_LABELS[action]}
        </Button>
      )),
  };

  return (
    <Section
      title="Formularios web"
      description="Quien rellena uno entra como lead, sin gastar créditos. Su consentimiento cuenta cuando confirma su correo."
      actions={
        canManage && (
          <Button variant="primary" icon={Plus} onClick={() => setDialog({ action: 'create' })}>
            Nuevo formulario
          </Button>
        )
      }
    >
      <QueryState
        query={forms}
        errorTitle="No se pudieron cargar los formularios"
        empty={
          <EmptyState
            icon={ClipboardList}
            title="Aún no tienes formularios"
            description="Cada uno tiene su propia página y un código para tu sitio web."
          />
        }
      >
        {(rows) => (
          <DataTable
            label="Formularios web"
            columns={[NAME_COLUMN, actionColumn]}
            rows={rows}
            getRowId={({ id }) => id}
          />
        )}
      </QueryState>
      {dialog?.action === 'create' && <WebFormDialog onClose={close} />}
      {dialog?.action === 'edit' && <WebFormDialog form={dialog.form} onClose={close} />}
      {dialog?.action === 'share' && <ShareDialog form={dialog.form} onClose={close} />}
      {dialog?.action === 'delete' && (
        <ConfirmDialog
          open
          destructive
          title={`¿Eliminar «${dialog.form.name}»?`}
          description="Su enlace dejará de funcionar. Sus leads y sus consentimientos se conservan."
          confirmLabel="Eliminar"
          loading={remove.isPending}
          onClose={close}
          onConfirm={() => remove.mutate(dialog.form.id, { onSuccess: close })}
        />
      )}
    </Section>
  );
}
