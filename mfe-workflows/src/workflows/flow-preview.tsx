import type { WorkflowDefinition } from '@leadflow/contracts/workflows';
import { color, IconTile, Row, Stack, Text } from '@leadflow/shared-ui';
import { Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

import { ACTION_KINDS, actionTitle } from '../vocabulary/actions';
import { describeTrigger } from '../vocabulary/triggers';

const STEPS_SHOWN = 6;

const StyledStep = styled.li`
  display: flex;
  align-items: center;

  &:not(:first-child)::before {
    width: 10px;
    border-top: 1px solid ${color.borderStrong};
    content: '';
  }
`;

const StyledTrigger = styled(Row)`
  > svg {
    flex: none;
    color: ${color.brandText};
  }
`;

/** A workflow in two lines: what starts it, and its steps as icons. */
export function FlowPreview({
  triggers,
  actions,
}: Pick<WorkflowDefinition, 'triggers' | 'actions'>): ReactElement {
  const [first, ...others] = triggers.filter(({ enabled }) => enabled);
  return (
    <Stack gap={8}>
      <StyledTrigger gap={6} wrap={false}>
        <Zap size={14} aria-hidden />
        <Text size="sm" weight="medium" truncate>
          {first ? describeTrigger(first) : 'Sin disparador'}
          {others.length > 0 && ` (+${others.length})`}
        </Text>
      </StyledTrigger>
      <Row gap={8}>
        <Row as="ol" gap={0} aria-label="Pasos">
          {actions.slice(0, STEPS_SHOWN).map((action) => (
            <StyledStep
              key={action.id}
              title={actionTitle(action)}
              aria-label={actionTitle(action)}
            >
              <IconTile
                icon={ACTION_KINDS[action.type].icon}
                tone={ACTION_KINDS[action.type].tone}
                size={28}
              />
            </StyledStep>
          ))}
        </Row>
        {actions.length > STEPS_SHOWN && (
          <Text size="sm" tone="muted">
            +{actions.length - STEPS_SHOWN}
          </Text>
        )}
      </Row>
    </Stack>
  );
}
