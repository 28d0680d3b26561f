import { Dot, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { IconTile } from '../core/icon-tile';
import { Row, Stack } from '../core/layout';
import { Text } from '../core/text';
import { color, type Tone } from '../theme/tokens';
import { RelativeTime } from './relative-time';

const StyledItem = styled.li`
  position: relative;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 12px;

  &:not(:last-child)::before {
    position: absolute;
    top: 28px;
    bottom: -12px;
    left: 12px;
    border-left: 1px solid ${color.border};
    content: '';
  }
`;

export interface TimelineItem {
  id: string | number;
  title: ReactNode;
  description?: ReactNode;
  /** An ISO timestamp is shown as relative time; anything else as it is. */
  time?: ReactNode;
  icon?: LucideIcon;
  tone?: Tone;
}

export interface TimelineProps {
  items: readonly TimelineItem[];
}

const ISO_TIMESTAMP = /^\d{4}-\d{2}-\d{2}T/;

export function Timeline({ items }: TimelineProps): ReactElement {
  return (
    <Stack as="ol">
      {items.map(({ id, title, description, time, icon = Dot, tone = 'neutral' }) => (
        <StyledItem key={id}>
          <IconTile icon={icon} tone={tone} size={25} />
          <Stack gap={2}>
            <Row justify="between" align="baseline" gap={4}>
              <Text as="div" weight="medium">
                {title}
              </Text>
              <Text as="span" size="xs" tone="muted">
                {typeof time === 'string' && ISO_TIMESTAMP.test(time) ? (
                  <RelativeTime value={time} />
                ) : (
                  time
                )}
              </Text>
            </Row>
            {description && (
              <Text as="div" size="sm" tone="muted">
                {description}
              </Text>
            )}
          </Stack>
        </StyledItem>
      ))}
    </Stack>
  );
}
