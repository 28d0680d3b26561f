import type { WorkflowAction } from '@leadflow/contracts/workflows';
import { IconButton, media, Text } from '@leadflow/shared-ui';
import { Menu, type MenuEntry } from '@leadflow/shared-ui/overlays';
import { Ellipsis, GripVertical } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { styled } from 'styled-components';

import { ACTION_KINDS, actionTitle, describeAction, findGap } from '../../vocabulary/actions';
import { useResources } from '../../workflows/use-resources';
import type { EditorProps } from '../draft';
import { FlowNode, type NodeState } from '../flow-node';
import { StepFields } from './step-fields';

const StyledGrip = styled(IconButton)`
  cursor: grab;
  touch-action: none;

  ${media.phone} {
    display: none;
  }
`;

interface StepNodeProps extends EditorProps<WorkflowAction>, NodeState {
  number: number;
  timing: string | null;
  gripProps: ComponentProps<'button'>;
  menuItems: MenuEntry[];
}

export function StepNode({
  number,
  timing,
  gripProps,
  menuItems,
  isOpen,
  onToggle,
  ...editor
}: StepNodeProps): ReactElement {
  const { value: action, problems } = editor;
  const resources = useResources();
  const { icon, tone } = ACTION_KINDS[action.type];
  const gap = findGap(action, resources);

  return (
    <FlowNode
      isOpen={isOpen}
      onToggle={onToggle}
      icon={icon}
      tone={tone}
      caption={timing ? `Paso ${number} · ${timing}` : `Paso ${number}`}
      title={actionTitle(action)}
      summary={
        <>
          <Text as="span" size="sm" tone="muted" truncate>
            {describeAction(action, resources)}
          </Text>
          {gap && (
            <Text as="span" size="sm" tone="warning">
              {gap}
            </Text>
          )}
        </>
      }
      problem={Object.values(problems)[0]}
      controls={
        <>
          <StyledGrip
            icon={GripVertical}
            size="sm"
            label={`Mover el paso ${number}`}
            {...gripProps}
          />
          <Menu
            trigger={<IconButton icon={Ellipsis} size="sm" label={`Opciones del paso ${number}`} />}
            items={menuItems}
          />
        </>
      }
    >
      <StepFields {...editor} />
    </FlowNode>
  );
}
