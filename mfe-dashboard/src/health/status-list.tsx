import {
  bareList,
  color,
  IconTile,
  Row,
  Skeleton,
  Stack,
  Text,
  type Tone,
} from '@leadflow/shared-ui';
import { StatusBadge } from '@leadflow/shared-ui/app';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const StyledList = styled.ul`
  ${bareList}
`;

const StyledItem = styled.li`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: start;
  gap: 12px;
  padding: 14px 0;
  border-top: 1px solid ${color.border};

  &:last-child {
    padding-bottom: 0;
  }
`;

export interface StatusItem {
  name: string;
  icon: LucideIcon;
  status: { label: string; tone: Tone };
  detail: string;
  /** A short figure beside the status. */
  measure?: string;
}

export interface StatusListProps {
  label: string;
  items: StatusItem[];
}

export function StatusList({ label, items }: StatusListProps): ReactElement {
  return (
    <StyledList aria-label={label}>
      {items.map(({ name, icon, status, detail, measure }) => (
        <StyledItem key={name}>
          <IconTile icon={icon} tone="neutral" size={40} />
          <Stack gap={2}>
            <Row justify="between">
              <Text weight="semibold">{name}</Text>
              <StatusBadge tone={status.tone}>{status.label}</StatusBadge>
            </Row>
            <Text size="sm" tone="muted">
              {detail} {measure && `(${measure})`}
            </Text>
          </Stack>
        </StyledItem>
      ))}
    </StyledList>
  );
}

export function StatusListSkeleton(): ReactElement {
  return (
    <StyledList aria-hidden>
      {Array.from({ length: 4 }, (_, index) => (
        <StyledItem key={index}>
          <Skeleton width={40} height={40} />
          <Stack gap={10}>
            <Skeleton width="35%" />
            <Skeleton width="70%" height={10} />
          </Stack>
        </StyledItem>
      ))}
    </StyledList>
  );
}
