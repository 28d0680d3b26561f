import { Grid } from '@leadflow/shared-ui';
import { Page, PageHeader, QueryState } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';
import { ComponentStatuses } from './component-statuses';
import { LeadFigures } from './lead-figures';
import { usePipelineMonitor } from './monitor-requests';
import { PipelineFigures } from './pipeline-figures';
import { QueueTable, StageTable } from './pipeline-tables';
import { Throughput } from './throughput';

export function MonitorPage(): ReactElement {
  const monitor = usePipelineMonitor();

  return (
    <Page>
      <PageHeader title="Monitoreo FW3" description="El proceso de toda la plataforma, en vivo." />
      <QueryState query={monitor}>
        {(figures) => (
          <>
            <ComponentStatuses activity={figures.activity} />
            <PipelineFigures monitor={figures} />
            <Throughput hours={figures.hours} />
            <Grid min={320} gap={24}>
              <StageTable stages={figures.stages} />
              <QueueTable queues={figures.queues} />
            </Grid>
          </>
        )}
      </QueryState>
      <LeadFigures />
    </Page>
  );
}
