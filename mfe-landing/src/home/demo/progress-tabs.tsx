import {
  Badge,
  Card,
  formatCount,
  formatNumber,
  Grid,
  ProgressBar,
  Row,
  Stack,
  Stepper,
  Text,
} from '@leadflow/shared-ui';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

import { DEMO_COUNTERS, DEMO_STAGES, type DemoWorkflow, workflowsAt } from './demo-data';

const STATUSES = {
  completado: { label: 'Completado', tone: 'success' },
  en_proceso: { label: 'En proceso', tone: 'brand' },
  pendiente: { label: 'Pendiente', tone: 'neutral' },
} as const;

const StyledCounter = styled.p`
  font-size: 1.75rem;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
  letter-spacing: -0.03em;
`;

function drawProgress({ name, status, progress, leads }: DemoWorkflow): ReactElement {
  const { label, tone } = STATUSES[status];
  return (
    <Stack key={name} gap={8}>
      <Row justify="between" wrap={false}>
        <div>
          <Text weight="medium">{name}</Text>
          <Text size="xs" tone="muted">
            {formatCount(leads, 'lead', 'leads')} · {progress}%
          </Text>
        </div>
        <Badge tone={tone}>{label}</Badge>
      </Row>
      <ProgressBar label={name} value={progress} tone={tone} />
    </Stack>
  );
}

export interface ProgressTabProps {
  tick: number;
}

export function PanelTab({ tick }: ProgressTabProps): ReactElement {
  return (
    <>
      <Grid min={130} gap={12}>
        {DEMO_COUNTERS.map(({ label, target, step, suffix }) => (
          <Card key={label} padding={16} role="group" aria-label={label}>
            <Text size="sm" tone="muted">
              {label}
            </Text>
            <StyledCounter>{formatNumber(Math.min(tick * step, target)) + suffix}</StyledCounter>
          </Card>
        ))}
      </Grid>
      <Card title="Estado de los workflows" headingLevel={3}>
        <Stack>{workflowsAt(tick).map(drawProgress)}</Stack>
      </Card>
    </>
  );
}

export function WorkflowsTab({ tick }: ProgressTabProps): ReactElement {
  return (
    <Stack gap={12}>
      {workflowsAt(tick).map((workflow) => (
        <Card key={workflow.name} padding={14}>
          <Stack gap={10}>
            {drawProgress(workflow)}
            <Stepper
              label={`Etapas de ${workflow.name}`}
              steps={DEMO_STAGES}
              current={workflow.stage}
            />
          </Stack>
        </Card>
      ))}
    </Stack>
  );
}
