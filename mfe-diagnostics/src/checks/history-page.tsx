import { formatDateTime, formatDuration, formatNumber, LinkButton } from '@leadflow/shared-ui';
import {
  type Column,
  DataTable,
  EmptyState,
  LoadMore,
  Page,
  PageHeader,
  QueryState,
} from '@leadflow/shared-ui/app';
import { SidePanel } from '@leadflow/shared-ui/overlays';
import { ClipboardList } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { CheckBadge } from './check-badge';
import {
  HISTORY_LIMIT,
  type RunSummary,
  SUITE_TITLES,
  useCheckRun,
  useRunHistory,
} from './check-requests';
import { RunReport } from './run-report';
import { SuiteStats } from './suite-stats';

const ROWS_PER_PAGE = 25;

const COLUMNS: Column<RunSummary>[] = [
  { id: 'suite', header: 'Prueba', cell: ({ suite }) => SUITE_TITLES[suite] },
  { id: 'status', header: 'Resultado', cell: ({ status }) => <CheckBadge status={status} /> },
  {
    id: 'duration',
    header: 'Duración',
    align: 'end',
    cell: ({ duration_ms }) => (duration_ms === null ? '—' : formatDuration(duration_ms)),
  },
  { id: 'time', header: 'Inicio', cell: ({ created_at }) => formatDateTime(created_at) },
];

const NO_RUNS = (
  <EmptyState
    icon={ClipboardList}
    title="Todavía no hay ejecuciones"
    action={<LinkButton to="/dashboard/auto-testing-fw3">Probar los componentes</LinkButton>}
  />
);

function RunPanel({
  summary,
  onClose,
}: {
  summary: RunSummary;
  onClose: () => void;
}): ReactElement {
  const details = useCheckRun({ id: summary.id });

  return (
    <SidePanel open title={SUITE_TITLES[summary.suite]} onClose={onClose}>
      <QueryState query={details}>{(run) => run && <RunReport run={run} />}</QueryState>
    </SidePanel>
  );
}

export function HistoryPage(): ReactElement {
  const history = useRunHistory();
  const [shown, setShown] = useState(ROWS_PER_PAGE);
  const [opened, setOpened] = useState<RunSummary>();

  return (
    <Page>
      <PageHeader
        title="Historial de pruebas"
        description={`Tasa de aciertos y duración de las últimas ${formatNumber(HISTORY_LIMIT)} ejecuciones.`}
      />
      <QueryState query={history}>
        {(runs) => (
          <>
            <SuiteStats runs={runs} />
            <DataTable
              label="Ejecuciones"
              columns={COLUMNS}
              rows={runs.slice(0, shown)}
              getRowId={({ id }) => id}
              empty={NO_RUNS}
              onRowClick={setOpened}
            />
            {runs.length > shown && (
              <LoadMore
                hasMore
                loading={false}
                onLoadMore={() => setShown(shown + ROWS_PER_PAGE)}
              />
            )}
          </>
        )}
      </QueryState>
      {opened && <RunPanel summary={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
