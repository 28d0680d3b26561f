import type { Workflow } from '@leadflow/contracts/workflows';
import {
  Card,
  formatCount,
  formatNumber,
  formatPercent,
  Grid,
  ProgressBar,
  Row,
  Skeleton,
  Stack,
  Text,
  TextLink,
} from '@leadflow/shared-ui';
import { QueryState, Section, StatCard } from '@leadflow/shared-ui/app';
import { CircleCheck, Play, Repeat, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';

import { runsPath } from '../paths';
import { RunsTable } from '../runs/runs-table';
import { useRuns } from '../runs/use-runs';
import { useWorkflows } from '../workflows/use-workflows';
import { useCompanyStats } from './use-company-stats';

const SHOWN = 5;

function Totals(): ReactElement {
  return (
    <QueryState
      query={useCompanyStats()}
      skeleton={<Skeleton height={112} />}
      errorTitle="No se pudieron cargar las estadísticas"
    >
      {(stats) => (
        <Grid min={150}>
          <StatCard
            label="Workflows activos"
            icon={Play}
            value={formatNumber(stats.active_workflows)}
          />
          <StatCard
            label="Ejecuciones"
            icon={Repeat}
            value={formatNumber(stats.total_executions)}
            hint="Sin los leads de ejemplo"
          />
          <StatCard
            label="Tasa de éxito"
            icon={CircleCheck}
            value={stats.finished_executions > 0 ? formatPercent(stats.success_rate) : '–'}
            hint="Una omitida o rebotada no es un éxito"
          />
          <StatCard
            label="Conversión"
            icon={Trophy}
            value={stats.total_executions > 0 ? formatPercent(stats.avg_conversion) : '–'}
            hint="Leads ganados de los que entraron"
          />
        </Grid>
      )}
    </QueryState>
  );
}

function Ranking({ workflows }: { workflows: Workflow[] }): ReactElement {
  const best = workflows
    .filter(({ stats }) => stats.finished_executions > 0)
    .toSorted(
      ({ stats: first }, { stats: second }) =>
        second.success_rate - first.success_rate ||
        second.total_executions - first.total_executions,
    )
    .slice(0, SHOWN);
  if (best.length === 0) {
    return <Text tone="muted">Aparecerán cuando termine su primera ejecución.</Text>;
  }

  return (
    <Stack as="ol">
      {best.map(({ id, name, stats }) => (
        <Stack as="li" key={id} gap={6}>
          <Row justify="between">
            <TextLink to={runsPath(id)}>{name}</TextLink>
            <Text size="sm" tone="muted">
              {formatPercent(stats.success_rate)} de{' '}
              {formatCount(stats.finished_executions, 'terminada', 'terminadas')}
            </Text>
          </Row>
          <ProgressBar
            label={`Tasa de éxito de ${name}`}
            value={stats.success_rate}
            tone="success"
          />
        </Stack>
      ))}
    </Stack>
  );
}

export function Statistics(): ReactElement {
  const workflows = useWorkflows();
  const latest = useRuns({ page: 0, pageSize: SHOWN });
  return (
    <>
      <Totals />
      <Card title="Mejores workflows por tasa de éxito">
        <QueryState query={workflows}>{(all) => <Ranking workflows={all} />}</QueryState>
      </Card>
      <Section title="Actividad reciente">
        <QueryState query={latest}>
          {({ runs }) => <RunsTable label="Últimas ejecuciones" runs={runs} namesWorkflow />}
        </QueryState>
      </Section>
    </>
  );
}
