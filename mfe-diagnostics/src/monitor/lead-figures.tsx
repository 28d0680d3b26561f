import { formatNumber, formatPercent, Grid } from '@leadflow/shared-ui';
import { QueryState, Section, StatCard } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';
import { useLeadStats } from './monitor-requests';

export function LeadFigures(): ReactElement {
  const leadStats = useLeadStats();

  return (
    <Section title="Leads de tu empresa" description="Los de las demás empresas no se muestran.">
      <QueryState query={leadStats}>
        {(stats) => (
          <Grid min={150}>
            <StatCard label="Leads" value={formatNumber(stats.total_leads)} />
            <StatCard
              label="Procesados por FW3"
              value={formatNumber(stats.fw3_processed_leads)}
              hint={`${formatPercent(stats.processing_rate, 1)} del total`}
            />
            <StatCard label="Puntuación media" value={formatNumber(stats.avg_fw3_score, 1)} />
            <StatCard
              label="Completitud media"
              value={formatPercent(stats.avg_fw3_completeness, 1)}
            />
          </Grid>
        )}
      </QueryState>
    </Section>
  );
}
