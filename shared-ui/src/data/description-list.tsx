import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Text } from '../core/text';
import { color, fontSize } from '../theme/tokens';

const StyledList = styled.dl`
  display: grid;
  gap: 10px;

  > div {
    display: grid;
    grid-template-columns: min(36%, 180px) minmax(0, 1fr);
    align-items: baseline;
    gap: 12px;
  }
  dt {
    color: ${color.textMuted};
    font-size: ${fontSize.sm};
  }
`;

export interface DescriptionItem {
  term: string;
  value: ReactNode;
  hint?: ReactNode;
}

export interface DescriptionListProps {
  items: readonly DescriptionItem[];
}

export function DescriptionList({ items }: DescriptionListProps): ReactElement {
  return (
    <StyledList>
      {items.map(({ term, value, hint }) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>
            {value ?? '—'}
            {hint && (
              <Text as="div" size="xs" tone="muted">
                {hint}
              </Text>
            )}
          </dd>
        </div>
      ))}
    </StyledList>
  );
}
