import { color, radius } from '@leadflow/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const HIGHEST_SHOWN = 99;

const StyledCount = styled.span`
  position: absolute;
  top: 0;
  right: 0;
  min-width: 16px;
  padding: 0 4px;
  border-radius: ${radius.full};
  background: ${color.dangerSolid};
  color: ${color.onSolid};
  font-size: 0.625rem;
  font-weight: 600;
  line-height: 16px;
  text-align: center;
`;

export interface CornerCountProps {
  count: number;
}

/** Decorative: the control that holds it says the count in its own name. */
export function CornerCount({ count }: CornerCountProps): ReactNode {
  if (count === 0) return null;
  return (
    <StyledCount aria-hidden>{count > HIGHEST_SHOWN ? `${HIGHEST_SHOWN}+` : count}</StyledCount>
  );
}
