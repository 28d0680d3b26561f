import { css } from 'styled-components';
import { color, media, radius } from '../theme/tokens';

export const controlStyle = css`
  width: 100%;
  min-width: 0;
  min-height: 36px;
  padding: 6px 11px;
  border: 1px solid ${color.borderStrong};
  border-radius: ${radius.md};
  background: ${color.surface};
  transition: border-color 120ms;

  &::placeholder,
  input::placeholder {
    color: ${color.textMuted};
    opacity: 0.85;
  }
  &:focus-within {
    border-color: ${color.brandText};
    outline: 3px solid color-mix(in srgb, ${color.brand} 24%, transparent);
    outline-offset: 0;
  }
  &[aria-invalid='true'],
  &:has([aria-invalid='true']) {
    border-color: ${color.danger};
  }
  &:disabled {
    background: ${color.surfaceMuted};
    color: ${color.textMuted};
    cursor: not-allowed;
  }

  /* iOS zooms in on a control whose text is smaller than this. */
  ${media.phone} {
    font-size: 1rem;
  }
`;
