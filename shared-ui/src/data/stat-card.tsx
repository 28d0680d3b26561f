import type { LucideIcon } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Row, Stack } from '../core/layout';
import { Skeleton } from '../core/skeleton';
import { Text } from '../core/text';
import { formatNumber } from '../format/numbers';
import { cardSurface } from '../theme/mixins';
import { toneColor, type Tone } from '../theme/tokens';

const StyledCard = styled(Stack)`
  ${cardSurface}
  padding: 16px;
`;

const StyledValue = styled.div`
  font-size: 1.625rem;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
  letter-spacing: -0.025em;
  line-height: 32px;
`;

export interface StatCardProps {
  label: string;
  value: ReactNode;
  hint?: ReactNode;
  icon?: LucideIcon;
  tone?: Tone;
  loading?: boolean;
}

export function StatCard({
  label,
  value,
  hint,
  icon: Icon,
  tone = 'neutral',
  loading = false,
}: StatCardProps): ReactElement {
  const id = useId();
  const shown = typeof value === 'number' ? formatNumber(value) : value;
  return (
    <StyledCard gap={4} role="group" aria-labelledby={id} aria-busy={loading}>
      <Row justify="between" wrap={false}>
        <Text id={id} size="sm" tone="muted" weight="medium">
          {label}
        </Text>
        {Icon && <Icon size={16} color={toneColor[tone].text} aria-hidden />}
      </Row>
      <StyledValue>{loading ? <Skeleton width={72} height={32} /> : shown}</StyledValue>
      {hint && (
        <Text as="div" size="xs" tone="muted">
          {hint}
        </Text>
      )}
    </StyledCard>
  );
}
