import { Badge, EmptyState, Row, Stack } from '@leadflow/shared-ui';
import {
  type Column,
  DataTable,
  Pager,
  RelativeTime,
  Select,
  TwoLineCell,
} from '@leadflow/shared-ui/app';
import { History } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';

import { CONTENT_SLOTS, findSlot } from '../sections/content-slots';
import { describeStored, nameSlotOf, VersionPanel } from './version-panel';
import { storedValueOf, useVersions, type Version } from './version-queries';

const SLOT_OPTIONS = CONTENT_SLOTS.map(({ id, fullLabel }) => ({ value: id, label: fullLabel }));

const COLUMNS: Column<Version>[] = [
  {
    id: 'content',
    header: 'Contenido',
    cell: (version) => (
      <TwoLineCell
        primary={nameSlotOf(version)}
        secondary={describeStored(version, storedValueOf(version))}
      />
    ),
  },
  {
    id: 'version',
    header: 'Versión',
    cell: (version) => (
      <Row>
        {version.version_number}
        {storedValueOf(version) === null && <Badge>Original</Badge>}
      </Row>
    ),
  },
  { id: 'author', header: 'La reemplazó', cell: (version) => version.changed_by_name ?? '—' },
  { id: 'time', header: 'Cuándo', cell: (version) => <RelativeTime value={version.created_at} /> },
];

export function HistoryTab(): ReactElement {
  const [parameters, setParameters] = useSearchParams();
  const slot = findSlot(parameters.get('campo'));
  const [page, setPage] = useState(0);
  const [opened, setOpened] = useState<Version>();
  const { data, isFetching } = useVersions(slot, page);
  const hasNext = data?.hasNext ?? false;

  function chooseSlot(id: string): void {
    setPage(0);
    setParameters(id === '' ? {} : { campo: id }, { replace: true });
  }

  return (
    <Stack>
      <Row>
        <Select
          aria-label="Filtrar por contenido"
          placeholder="Todo el contenido"
          options={SLOT_OPTIONS}
          value={slot?.id ?? ''}
          onChange={({ target }) => chooseSlot(target.value)}
        />
      </Row>
      <DataTable
        label="Versiones anteriores"
        columns={COLUMNS}
        rows={data?.versions ?? []}
        getRowId={({ id }) => id}
        loading={isFetching}
        onRowClick={setOpened}
        activeRowId={opened?.id}
        empty={
          <EmptyState
            icon={History}
            title="No hay versiones que mostrar"
            description="Cada vez que publiques un cambio, el texto anterior quedará aquí."
          />
        }
        footer={
          (page > 0 || hasNext) && (
            <Pager
              summary={`Página ${page + 1}`}
              loading={isFetching}
              hasPrevious={page > 0}
              hasNext={hasNext}
              onPrevious={() => setPage(page - 1)}
              onNext={() => setPage(page + 1)}
            />
          )
        }
      />
      {opened && <VersionPanel version={opened} onClose={() => setOpened(undefined)} />}
    </Stack>
  );
}
