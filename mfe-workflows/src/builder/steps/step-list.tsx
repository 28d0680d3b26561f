import { arrayMove } from '@dnd-kit/sortable';
import {
  type ActionType,
  MAXIMUM_ACTIONS,
  type WorkflowAction,
} from '@leadflow/contracts/workflows';
import {
  Button,
  color,
  IconButton,
  radius,
  Stack,
  Text,
  VisuallyHidden,
} from '@leadflow/shared-ui';
import { Menu, type MenuEntry } from '@leadflow/shared-ui/overlays';
import { ArrowDown, ArrowUp, Copy, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { styled } from 'styled-components';

import { ACTION_KINDS, createAction } from '../../vocabulary/actions';
import { createPartId, type EditorProps, problemsUnder } from '../draft';
import { type NodeState, StyledConnector } from '../flow-node';
import { SortableStep } from './sortable-step';
import { SortableSteps } from './sortable-steps';
import { describeTiming } from './describe-timing';
import { StepNode } from './step-node';

const StyledInsertButton = styled(IconButton)`
  && {
    width: 24px;
    height: 24px;
    min-height: 0;
    margin-block: 8px;
    border-radius: ${radius.full};
    color: ${color.textMuted};
  }
`;

interface StepListProps extends EditorProps<WorkflowAction[]> {
  stateOf: (stepId: string) => NodeState;
}

export function StepList({
  value: steps,
  problems,
  onChange,
  stateOf,
}: StepListProps): ReactElement {
  const [announcement, setAnnouncement] = useState('');
  const isFull = steps.length >= MAXIMUM_ACTIONS;

  function move(from: number, to: number): void {
    if (to < 0 || to >= steps.length || to === from) return;
    onChange(arrayMove(steps, from, to));
    setAnnouncement(`Ahora es el paso ${to + 1} de ${steps.length}.`);
  }

  function insert(index: number, step: WorkflowAction): void {
    onChange(steps.toSpliced(index, 0, step));
    stateOf(step.id).onToggle();
  }

  const additionsAt = (index: number): MenuEntry[] =>
    Object.entries(ACTION_KINDS).map(([type, { label, icon }]) => ({
      label,
      icon,
      disabled: isFull,
      onSelect: () => insert(index, createAction(type as ActionType, createPartId())),
    }));

  const optionsOf = (step: WorkflowAction, index: number): MenuEntry[] => [
    {
      label: 'Subir',
      icon: ArrowUp,
      disabled: index === 0,
      onSelect: () => move(index, index - 1),
    },
    {
      label: 'Bajar',
      icon: ArrowDown,
      disabled: index === steps.length - 1,
      onSelect: () => move(index, index + 1),
    },
    {
      label: 'Duplicar',
      icon: Copy,
      disabled: isFull,
      onSelect: () => insert(index + 1, { ...step, id: createPartId() }),
    },
    'separator',
    {
      label: 'Quitar',
      icon: Trash2,
      destructive: true,
      onSelect: () => onChange(steps.toSpliced(index, 1)),
    },
  ];

  return (
    <SortableSteps ids={steps.map(({ id }) => id)} onMove={move}>
      <Stack as="ol" gap={0} aria-label="Pasos">
        {steps.map((step, index) => (
          <SortableStep key={step.id} id={step.id}>
            {(gripProps) => (
              <>
                <StyledConnector>
                  <Menu
                    align="start"
                    trigger={
                      <StyledInsertButton
                        icon={Plus}
                        variant="secondary"
                        size="sm"
                        label={`Insertar antes del paso ${index + 1}`}
                      />
                    }
                    items={additionsAt(index)}
                  />
                </StyledConnector>
                <StepNode
                  {...stateOf(step.id)}
                  number={index + 1}
                  timing={describeTiming(steps, index)}
                  gripProps={gripProps}
                  menuItems={optionsOf(step, index)}
                  value={step}
                  problems={problemsUnder(problems, index)}
                  onChange={(changed) => onChange(steps.with(index, changed))}
                />
              </>
            )}
          </SortableStep>
        ))}
      </Stack>
      <StyledConnector />
      <Stack align="center" gap={8}>
        <Menu
          align="start"
          trigger={<Button icon={Plus}>Añadir paso</Button>}
          items={additionsAt(steps.length)}
        />
        {problems[''] && (
          <Text size="sm" tone="danger" role="alert">
            {problems['']}
          </Text>
        )}
      </Stack>
      <VisuallyHidden role="status">{announcement}</VisuallyHidden>
    </SortableSteps>
  );
}
