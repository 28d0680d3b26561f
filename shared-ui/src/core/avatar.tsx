import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { toneColor, type Tone } from '../theme/tokens';

const TONES = ['brand', 'info', 'success', 'warning'] as const;

const StyledAvatar = styled.span<{ $size: number; $tone: Tone }>`
  display: inline-grid;
  width: ${({ $size }) => $size}px;
  height: ${({ $size }) => $size}px;
  flex-shrink: 0;
  place-items: center;
  border-radius: 50%;
  background: ${({ $tone }) => toneColor[$tone].soft};
  color: ${({ $tone }) => toneColor[$tone].text};
  font-size: ${({ $size }) => Math.round($size * 0.38)}px;
  font-weight: 600;
  line-height: 1;

  &::before {
    content: attr(data-initials);
  }
`;

export interface AvatarProps {
  name: string;
  size?: number;
}

/** Decorative: show the name beside it, or label the control that holds it. */
export function Avatar({ name, size = 32 }: AvatarProps): ReactElement {
  const initials = (name.match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? ['?']).slice(0, 2).join('');
  const tone = TONES[(name.length + (name.codePointAt(0) ?? 0)) % TONES.length] ?? 'brand';
  return (
    <StyledAvatar $size={size} $tone={tone} data-initials={initials.toUpperCase()} aria-hidden />
  );
}
