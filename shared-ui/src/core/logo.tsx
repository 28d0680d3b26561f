import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { color, font } from '../theme/tokens';

const StyledLogo = styled.span`
  display: inline-flex;
  align-items: center;
  gap: 9px;
  color: ${color.text};
  font: 650 1rem / 1 ${font.heading};
  letter-spacing: -0.02em;
  white-space: nowrap;

  rect {
    fill: ${color.brandSolid};
  }
  path {
    stroke: ${color.onSolid};
  }
`;

export interface LogoProps {
  compact?: boolean;
  size?: number;
}

export function Logo({ compact = false, size = 26 }: LogoProps): ReactElement {
  return (
    <StyledLogo role="img" aria-label="LeadFlow AI">
      <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden>
        <rect width="32" height="32" rx="9" />
        <path d="M8.5 10.5h15M11.5 16h9M14.5 21.5h3" strokeWidth="3" strokeLinecap="round" />
      </svg>
      {!compact && 'LeadFlow AI'}
    </StyledLogo>
  );
}
