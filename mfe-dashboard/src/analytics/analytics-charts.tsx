import type { AnalyticsStep, LeadAnalytics } from '@leadflow/contracts/leads/stats';
import {
  Card,
  formatCount,
  formatDayAndMonth,
  formatShare,
  Grid,
  LOCALE,
} from '@leadflow/shared-ui';
import { type BarItem, BarList, FunnelChart } from '@leadflow/shared-ui/app';
import { ColumnChart, TimeSeriesChart } from '@leadflow/shared-ui/charts';
import type { ReactElement } from 'react';

import { AnalyticsSummary } from './analytics-summary';
import { useFigurePath } from './figure-links';
import { FUNNEL_LABELS, FunnelTable } from './funnel-table';
import { buildReport, type ReportRow } from './report';

const GROUPS_SHOWN = 6;
const SECTORS_SHOWN = 15;
const FUNNEL_STEPS = ['leads', 'contacted', 'qualified', 'won'] as const;

const STEP_LABELS: Record<AnalyticsStep, string> = {
  day: 'Por día',
  week: 'Por semana',
  month: 'Por mes',
};

function formatMonth(day: string): string {
  return new Date(day).toLocaleDateString(LOCALE, {
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  });
}

interface RankingProps {
  title: string;
  rows: ReportRow[];
  total: number;
}

function Ranking({ title, rows, total }: RankingProps): ReactElement {
  const items = rows.slice(0, GROUPS_SHOWN).map(({ label, leads }) => ({ label, value: leads }));
  const rest = total - items.reduce((sum, { value }) => sum + value, 0);

  return (
    <Card title={title}>
      <BarList
        label={title}
        items={[
          ...items,
          ...(rest > 0 ? [{ label: 'Otros', value: rest, tone: 'neutral' as const }] : []),
        ].map((item) => ({ ...item, note: formatShare(item.value, total) }))}
      />
    </Card>
  );
}

export interface AnalyticsChartsProps {
  /** Of a period with at least one lead. */
  analytics: LeadAnalytics;
}

export function AnalyticsCharts({ analytics }: AnalyticsChartsProps): ReactElement {
  const { totals, step } = analytics;
  const report = buildReport(analytics);
  const pathTo = useFigurePath();
  const funnel = FUNNEL_STEPS.map((name): BarItem => {
    const label = FUNNEL_LABELS[name];
    const value = totals[name];
    const to = pathTo({ name: `funnel_${name}`, label: `${label} del embudo`, value });
    return { label, value, to, ...(name === 'won' && { tone: 'success' }) };
  });

  return (
    <>
      <AnalyticsSummary analytics={analytics} />
      <Card title="Leads en el tiempo" description={STEP_LABELS[step]}>
        <TimeSeriesChart
          label="Leads en el tiempo"
          kind="bar"
          data={report.periods.map(({ label, leads }) => ({ date: label, leads }))}
          series={[{ key: 'leads', label: 'Leads' }]}
          formatDate={step === 'month' ? formatMonth : formatDayAndMonth}
        />
      </Card>
      <Grid min={340}>
        <Card
          title="Embudo"
          description={`Hasta dónde llegaron. ${formatCount(totals.lost, 'perdido', 'perdidos')} por el camino.`}
        >
          <FunnelChart label="Embudo" steps={funnel} />
        </Card>
        <Card title="Distribución de la puntuación">
          <ColumnChart
            label="Distribución de la puntuación"
            valueLabel="Leads"
            height={200}
            data={report.scores.map(({ label, leads }) => ({ label, value: leads }))}
          />
        </Card>
      </Grid>
      <Grid min={260}>
        <Ranking title="Sectores" rows={report.industries} total={totals.leads} />
        <Ranking title="Lugares" rows={report.places} total={totals.leads} />
        <Ranking title="Fuentes" rows={report.sources} total={totals.leads} />
      </Grid>
      <FunnelTable
        title="Embudo por búsqueda"
        groupHeader="Búsqueda"
        by="job"
        rows={report.searches}
      />
      <FunnelTable
        title="Embudo por sector"
        groupHeader="Sector"
        by="industry"
        rows={report.industries.slice(0, SECTORS_SHOWN)}
      />
      <FunnelTable
        title="Embudo por responsable"
        groupHeader="Responsable"
        by="seller"
        rows={report.owners}
      />
    </>
  );
}
