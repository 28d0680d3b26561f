import { createGlobalStyle } from 'styled-components';

/** A toast and its margins. */
const TOAST_LANE = 388;

/** While mounted, keeps toasts off the rightmost `$width` pixels, if the window has room. */
export const ToastClearance = createGlobalStyle<{ $width: number }>`
  @media (min-width: ${({ $width }) => $width + TOAST_LANE}px) {
    :root {
      --lf-toast-inset: ${({ $width }) => $width + 16}px;
    }
  }
`;
