import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import { color, radius } from '../theme/tokens';

const pulse = keyframes`50% { opacity: 0.45; }`;

const StyledSkeleton = styled.span<{ $width: string; $height: string; $round: boolean }>`
  display: block;
  width: ${({ $width }) => $width};
  max-width: 100%;
  height: ${({ $height }) => $height};
  border-radius: ${({ $round }) => ($round ? radius.full : radius.sm)};
  background: ${color.surfaceHover};
  animation: ${pulse} 1.6s ease-in-out infinite;
`;

function toLength(size: number | string): string {
  return typeof size === 'number' ? `${size}px` : size;
}

export interface SkeletonProps {
  width?: number | string;
  height?: number | string;
  round?: boolean;
}

export function Skeleton({
  width = '100%',
  height = 14,
  round = false,
}: SkeletonProps): ReactElement {
  return (
    <StyledSkeleton
      $width={toLength(width)}
      $height={toLength(height)}
      $round={round}
      aria-hidden
    />
  );
}
