import type { Workflow } from '@leadflow/contracts/workflows';
import { usePermission } from '@leadflow/shared-auth';
import {
  Badge,
  color,
  fontSize,
  formatNumber,
  formatPercent,
  Heading,
  IconButton,
  Row,
  Stack,
  Text,
} from '@leadflow/shared-ui';
import { RelativeTime } from '@leadflow/shared-ui/app';
import { ConfirmDialog, Menu } from '@leadflow/shared-ui/overlays';
import { Copy, Ellipsis, History, Pause, Pencil, Play, Trash2, TriangleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

import { runsPath, workflowPath } from '../paths';
import { findGaps } from '../vocabulary/actions';
import { INDUSTRY_LABELS } from '../vocabulary/labels';
import { StyledGridCard } from './card-grid';
import { FlowPreview } from './flow-preview';
import { useResources } from './use-resources';
import { useDeleteWorkflow, useDuplicateWorkflow, useToggleWorkflow } from './use-workflows';
import { WorkflowStatusBadge } from './workflow-status-badge';

const StyledName = styled(Link)`
  color: inherit;
  text-decoration: none;

  &:hover {
    text-decoration: underline;
  }
`;

const StyledFigures = styled.dl`
  display: flex;
  justify-content: space-between;
  gap: 12px;
  margin: 0;
  padding-top: 14px;
  border-top: 1px solid ${color.border};

  dt {
    color: ${color.textMuted};
    font-size: ${fontSize.xs};
  }
  dd {
    margin: 0;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
`;

function WorkflowMenu({ workflow }: { workflow: Workflow }): ReactElement {
  const disabled = !usePermission('write');
  const [isConfirming, setIsConfirming] = useState(false);
  const toggle = useToggleWorkflow();
  const duplicate = useDuplicateWorkflow();
  const deletion = useDeleteWorkflow();
  const isActive = workflow.status === 'active';

  return (
    <>
      <Menu
        trigger={<IconButton icon={Ellipsis} size="sm" label={`Acciones de ${workflow.name}`} />}
        items={[
          { label: 'Editar', icon: Pencil, to: workflowPath(workflow.id) },
          { label: 'Ver ejecuciones', icon: History, to: runsPath(workflow.id) },
          {
            label: isActive ? 'Pausar' : 'Activar',
            icon: isActive ? Pause : Play,
            disabled,
            onSelect: () => toggle.mutate(workflow),
          },
          { label: 'Duplicar', icon: Copy, disabled, onSelect: () => duplicate.mutate(workflow) },
          'separator',
          {
            label: 'Eliminar',
            icon: Trash2,
            destructive: true,
            disabled,
            onSelect: () => setIsConfirming(true),
          },
        ]}
      />
      <ConfirmDialog
        open={isConfirming}
        onClose={() => setIsConfirming(false)}
        onConfirm={() => deletion.mutate(workflow)}
        loading={deletion.isPending}
        destructive
        title="¿Estás seguro de que quieres eliminar este workflow?"
        description={`Se detienen las ejecuciones de «${workflow.name}» y se borra su historial.`}
        confirmLabel="Eliminar"
      />
    </>
  );
}

export function WorkflowCard({ workflow }: { workflow: Workflow }): ReactElement {
  const { id, name, description, status, industry, stats } = workflow;
  const gaps = findGaps(workflow.actions, useResources());
  const hasRun = stats.total_executions > 0;
  const figures = {
    Ejecuciones: formatNumber(stats.total_executions),
    Leads: formatNumber(stats.leads_processed),
    Éxito: stats.finished_executions > 0 ? formatPercent(stats.success_rate) : '–',
    Conversión: hasRun ? formatPercent(stats.avg_conversion_rate) : '–',
  };

  return (
    <StyledGridCard>
      <Stack gap={8}>
        <Row justify="between" align="start" wrap={false}>
          <Heading level={2} size="sm">
            <StyledName to={workflowPath(id)}>{name}</StyledName>
          </Heading>
          <WorkflowMenu workflow={workflow} />
        </Row>
        <Row gap={6}>
          <WorkflowStatusBadge status={status} />
          <Badge>{INDUSTRY_LABELS[industry]}</Badge>
          {gaps.map((gap) => (
            <Badge key={gap} tone="warning" icon={TriangleAlert}>
              {gap}
            </Badge>
          ))}
        </Row>
        {description && (
          <Text size="sm" tone="muted">
            {description}
          </Text>
        )}
      </Stack>
      <FlowPreview {...workflow} />
      <Stack gap={8}>
        <StyledFigures>
          {Object.entries(figures).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </StyledFigures>
        <Text size="xs" tone="muted">
          Última ejecución:{' '}
          {stats.last_execution ? <RelativeTime value={stats.last_execution} /> : 'ninguna'}
        </Text>
      </Stack>
    </StyledGridCard>
  );
}
