import {
  CUSTOM_KIND_LABELS,
  CUSTOM_VARIABLE_PREFIX,
  type ListedCustomField,
  MAX_CUSTOM_FIELDS,
  OVERFLOW_FIELD,
} from '@leadflow/contracts/fields/custom';
import { usePermission } from '@leadflow/shared-auth';
import {
  Alert,
  Button,
  EmptyState,
  ErrorState,
  IconButton,
  Row,
  Stack,
  Text,
} from '@leadflow/shared-ui';
import { type Column, DataTable, TwoLineCell } from '@leadflow/shared-ui/app';
import { ConfirmDialog } from '@leadflow/shared-ui/overlays';
import { Columns3, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';

import { FieldDialog } from './field-dialog';
import { useDeleteField } from './field-requests';
import { useCustomFields } from './use-custom-fields';

const COLUMNS: Column<ListedCustomField>[] = [
  {
    id: 'label',
    header: 'Campo',
    cell: ({ label, key }) => (
      <TwoLineCell primary={label} secondary={`{{${CUSTOM_VARIABLE_PREFIX}${key}}}`} />
    ),
  },
  {
    id: 'kind',
    header: 'Tipo',
    width: 160,
    cell: ({ kind, currency }) => [CUSTOM_KIND_LABELS[kind], currency].filter(Boolean).join(' · '),
  },
];

export function FieldSettings(): ReactElement {
  const canManage = usePermission('manage_company');
  const { data: fields = [], isPending, isError, error, refetch } = useCustomFields();
  const remove = useDeleteField();
  const [editing, setEditing] = useState<ListedCustomField | 'new' | null>(null);
  const [deleting, setDeleting] = useState<ListedCustomField | null>(null);
  const count = fields.filter(({ key }) => key !== OVERFLOW_FIELD.key).length;
  const isFull = count >= MAX_CUSTOM_FIELDS;

  const actions: Column<ListedCustomField> = {
    id: 'actions',
    header: 'Acciones',
    hideHeader: true,
    align: 'end',
    width: 104,
    cell: (field) => (
      <Row justify="end" wrap={false} gap={4}>
        {field.key !== OVERFLOW_FIELD.key && (
          <IconButton
            icon={Pencil}
            label={`Editar ${field.label}`}
            onClick={() => setEditing(field)}
          />
        )}
        <IconButton
          icon={Trash2}
          label={`Eliminar ${field.label}`}
          onClick={() => setDeleting(field)}
        />
      </Row>
    ),
  };

  if (isError) {
    return (
      <ErrorState title="Error cargando los campos" error={error} onRetry={() => void refetch()} />
    );
  }
  return (
    <Stack gap={12}>
      <Row justify="between">
        <Text tone="muted">
          {count} de {MAX_CUSTOM_FIELDS} campos propios.
          {!canManage && ' Solo un propietario o administrador puede cambiarlos.'}
        </Text>
        {canManage && (
          <Button variant="primary" icon={Plus} disabled={isFull} onClick={() => setEditing('new')}>
            Nuevo campo
          </Button>
        )}
      </Row>
      {isFull && (
        <Alert tone="warning">
          No caben más campos. Las columnas nuevas de tus archivos se guardan juntas en «
          {OVERFLOW_FIELD.label}».
        </Alert>
      )}
      <DataTable
        label="Campos propios"
        columns={canManage ? [...COLUMNS, actions] : COLUMNS}
        rows={fields}
        getRowId={({ key }) => key}
        loading={isPending}
        empty={
          <EmptyState
            icon={Columns3}
            title="Aún no tienes campos propios"
            description="Crea uno, o sube un archivo: las columnas que no reconozcamos se convierten en campos."
          />
        }
      />
      {editing && (
        <FieldDialog field={editing === 'new' ? null : editing} onClose={() => setEditing(null)} />
      )}
      {deleting && (
        <ConfirmDialog
          open
          destructive
          title={`¿Eliminar «${deleting.label}»?`}
          description="Su valor se borra de todos tus leads y no se puede recuperar. Si otro archivo o directorio trae esa columna, el campo se creará de nuevo."
          confirmLabel="Eliminar campo"
          loading={remove.isPending}
          onConfirm={() => remove.mutate(deleting.key, { onSettled: () => setDeleting(null) })}
          onClose={() => setDeleting(null)}
        />
      )}
    </Stack>
  );
}
