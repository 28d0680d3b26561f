import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { color, radius, toneColor, type Tone } from '../theme/tokens';

const StyledTrack = styled.svg<{ $tone: Tone }>`
  display: block;
  width: 100%;
  height: 6px;
  flex-shrink: 1;
  border-radius: ${radius.full};
  background: ${color.surfaceHover};

  rect {
    fill: ${({ $tone }) => ($tone === 'brand' ? color.brand : toneColor[$tone].text)};
    transition: width 300ms ease-out;
  }
`;

export interface ProgressBarProps {
  label: string;
  value: number;
  max?: number;
  tone?: Tone;
}

/** Drawn in SVG: the content security policy would drop a prerendered `style` attribute. */
export function ProgressBar({
  label,
  value,
  max = 100,
  tone = 'brand',
}: ProgressBarProps): ReactElement {
  const bounded = Math.min(Math.max(value, 0), max);
  return (
    <StyledTrack
      $tone={tone}
      role="progressbar"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={bounded}
    >
      <rect width={`${max > 0 ? (bounded / max) * 100 : 0}%`} height="6" rx="3" />
    </StyledTrack>
  );
}
