import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { toneColor, type Tone } from '../theme/tokens';

const StyledTile = styled.span<{ $tone: Tone; $size: number }>`
  display: inline-grid;
  width: ${({ $size }) => $size}px;
  height: ${({ $size }) => $size}px;
  flex-shrink: 0;
  place-items: center;
  border-radius: 28%;
  background: ${({ $tone }) => toneColor[$tone].soft};
  color: ${({ $tone }) => toneColor[$tone].text};
`;

export interface IconTileProps {
  icon: LucideIcon;
  tone?: Tone;
  size?: number;
}

export function IconTile({ icon: Icon, tone = 'brand', size = 36 }: IconTileProps): ReactElement {
  return (
    <StyledTile $tone={tone} $size={size} aria-hidden>
      <Icon size={Math.round(size / 2)} />
    </StyledTile>
  );
}
