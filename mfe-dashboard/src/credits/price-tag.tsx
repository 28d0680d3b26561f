import { fontSize, formatCurrency, Row, Text } from '@leadflow/shared-ui';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

export interface PriceTagProps {
  amount: number;
  note: string;
}

const StyledAmount = styled.span`
  font-size: ${fontSize.xl};
  font-weight: 650;
  letter-spacing: -0.02em;
`;

export function PriceTag({ amount, note }: PriceTagProps): ReactElement {
  return (
    <Row align="baseline">
      <StyledAmount>{formatCurrency(amount)}</StyledAmount>
      <Text as="span" size="sm" tone="muted">
        {note}
      </Text>
    </Row>
  );
}
