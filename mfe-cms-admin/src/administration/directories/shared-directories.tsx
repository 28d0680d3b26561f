import { Badge, formatDate, formatNumber, IconButton, LinkButton } from '@leadflow/shared-ui';
import { type Column, DataTable, QueryState, Section, StatusBadge } from '@leadflow/shared-ui/app';
import { ConfirmDialog } from '@leadflow/shared-ui/overlays';
import { Trash2, Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type Directory, useRemoveDirectory, useSharedDirectories } from './directory-requests';

const STATUS_BADGES: Record<Directory['status'], ReactElement> = {
  ready: <StatusBadge tone="success">Listo</StatusBadge>,
  importing: (
    <StatusBadge tone="info" busy>
      Importando
    </StatusBadge>
  ),
  removing: (
    <StatusBadge tone="neutral" busy>
      Eliminando
    </StatusBadge>
  ),
};

const COLUMNS: Column<Directory>[] = [
  { id: 'name', header: 'Directorio', cell: ({ name }) => name },
  {
    id: 'status',
    header: 'Estado',
    cell: ({ status, is_sample }) => (is_sample ? <Badge>Ejemplo</Badge> : STATUS_BADGES[status]),
  },
  { id: 'rows', header: 'Leads', align: 'end', cell: ({ row_count }) => formatNumber(row_count) },
  { id: 'added', header: 'Añadido', cell: ({ created_at }) => formatDate(created_at) },
];

export function SharedDirectories(): ReactElement {
  const directories = useSharedDirectories();
  const remove = useRemoveDirectory();
  const [removing, setRemoving] = useState<Directory>();
  const close = (): void => setRemoving(undefined);

  const actions: Column<Directory> = {
    id: 'actions',
    header: 'Acciones',
    hideHeader: true,
    align: 'end',
    cell: (directory) =>
      directory.upload_id !== null && (
        <IconButton
          icon={Trash2}
          label={`Eliminar ${directory.name}`}
          disabled={directory.status === 'removing'}
          onClick={() => setRemoving(directory)}
        />
      ),
  };

  return (
    <Section
      title="Directorios compartidos"
      description="Todas las empresas pueden buscar en ellos. Ninguna puede leer sus filas."
      actions={
        <LinkButton to="/dashboard/busquedas?subir=compartido" variant="primary" icon={Upload}>
          Subir directorio
        </LinkButton>
      }
    >
      <QueryState query={directories}>
        {(rows) => (
          <DataTable
            label="Directorios compartidos"
            columns={[...COLUMNS, actions]}
            rows={rows}
            getRowId={({ id }) => id}
          />
        )}
      </QueryState>
      {removing && (
        <ConfirmDialog
          open
          destructive
          title={`¿Eliminar ${removing.name}?`}
          description="Nadie podrá buscar en él. Las empresas conservan los leads que ya recibieron."
          confirmLabel="Eliminar directorio"
          loading={remove.isPending}
          onConfirm={() => remove.mutate(removing, { onSettled: close })}
          onClose={close}
        />
      )}
    </Section>
  );
}
