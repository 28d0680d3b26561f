import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';

const spin = keyframes`to { transform: rotate(1turn); }`;

const StyledIcon = styled(LoaderCircle)`
  animation: ${spin} 0.8s linear infinite;
`;

export interface SpinnerProps {
  size?: number;
  /** Leave it out where text beside the spinner already says what is happening. */
  label?: string;
}

export function Spinner({ size = 16, label }: SpinnerProps): ReactElement {
  return label ? (
    <StyledIcon size={size} role="img" aria-label={label} />
  ) : (
    <StyledIcon size={size} aria-hidden />
  );
}
