import { formatDateTime, Row, SegmentedControl, Stack } from '@leadflow/shared-ui';
import {
  CodeBlock,
  type Column,
  EmptyState,
  SearchInput,
  TwoLineCell,
} from '@leadflow/shared-ui/app';
import { SidePanel } from '@leadflow/shared-ui/overlays';
import { ScrollText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { PagedTable } from '../paged-table';
import { type AuditEntry, type AuditSource, useAuditLog } from './audit-requests';
import { describeEntry } from './describe-entry';

const SOURCES: Array<{ value: AuditSource; label: string }> = [
  { value: 'server', label: 'Cambios' },
  { value: 'browser', label: 'Navegadores' },
];

const COLUMNS: Column<AuditEntry>[] = [
  {
    id: 'event',
    header: 'Evento',
    cell: (entry) => <TwoLineCell primary={describeEntry(entry)} secondary={entry.event_type} />,
  },
  {
    id: 'user',
    header: 'Quién',
    cell: ({ user_email, source }) => user_email ?? (source === 'server' ? 'Sistema' : 'Visitante'),
  },
  { id: 'time', header: 'Cuándo', cell: ({ created_at }) => formatDateTime(created_at) },
];

export function AuditLog(): ReactElement {
  const [source, setSource] = useState<AuditSource>('server');
  const [search, setSearch] = useState('');
  const [opened, setOpened] = useState<AuditEntry>();
  const entries = useAuditLog(source, search);

  return (
    <Stack>
      <Row justify="between">
        <SearchInput
          label="Buscar en el registro"
          placeholder="Evento, correo o detalle"
          value={search}
          onChange={setSearch}
        />
        <SegmentedControl label="Origen" options={SOURCES} value={source} onChange={setSource} />
      </Row>
      <PagedTable
        label="Registro de auditoría"
        list={entries}
        columns={COLUMNS}
        onRowClick={setOpened}
        empty={<EmptyState icon={ScrollText} title="No hay eventos que mostrar" />}
      />
      {opened && (
        <SidePanel
          open
          title={describeEntry(opened)}
          description={formatDateTime(opened.created_at)}
          onClose={() => setOpened(undefined)}
        >
          <CodeBlock label="Detalle del evento">
            {JSON.stringify(opened.payload, null, 2)}
          </CodeBlock>
        </SidePanel>
      )}
    </Stack>
  );
}
