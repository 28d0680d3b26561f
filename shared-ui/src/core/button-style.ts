import { css, type RuleSet } from 'styled-components';
import { color, fontSize, radius, shadow } from '../theme/tokens';

export type ButtonVariant = 'primary' | 'secondary' | 'ghost' | 'danger';
export type ButtonSize = 'sm' | 'md' | 'lg';

export interface ButtonStyleProps {
  $variant: ButtonVariant;
  $size: ButtonSize;
  $fullWidth?: boolean;
  $square?: boolean;
}

export const BUTTON_SIZES = {
  sm: { height: 30, padding: 10, text: fontSize.sm, icon: 14 },
  md: { height: 36, padding: 14, text: fontSize.md, icon: 16 },
  lg: { height: 46, padding: 20, text: '0.9375rem', icon: 18 },
} as const;

const VARIANTS: Record<ButtonVariant, RuleSet> = {
  primary: css`
    --hover: ${color.brandSolidHover};
    background: ${color.brandSolid};
    color: ${color.onSolid};
    box-shadow: ${shadow.sm};
  `,
  secondary: css`
    --hover: ${color.surfaceMuted};
    border-color: ${color.borderStrong};
    background: ${color.surface};
    color: ${color.text};
    box-shadow: ${shadow.sm};
  `,
  ghost: css`
    --hover: ${color.surfaceHover};
    background: transparent;
    color: ${color.textMuted};
    &:hover:not(:disabled) {
      color: ${color.text};
    }
  `,
  danger: css`
    --hover: color-mix(in srgb, ${color.dangerSolid} 88%, black);
    background: ${color.dangerSolid};
    color: ${color.onSolid};
  `,
};

/** Apart from `buttonLook`, or it would be compiled again for each size and variant on screen. */
export const buttonBase = css`
  position: relative;
  display: inline-flex;
  flex-shrink: 0;
  align-items: center;
  justify-content: center;
  gap: 6px;
  max-width: 100%;
  border: 1px solid transparent;
  border-radius: ${radius.md};
  font-weight: 500;
  line-height: 1.2;
  text-align: center;
  text-decoration: none;
  transition: background-color 120ms;

  &:hover:not(:disabled),
  &[aria-expanded='true'] {
    background: var(--hover);
  }
  &:disabled {
    cursor: not-allowed;
    opacity: 0.55;
  }
  &[aria-busy='true'] {
    cursor: progress;
  }
`;

export const buttonLook = css<ButtonStyleProps>`
  ${({ $size, $square, $fullWidth }) => {
    const { height, padding, text } = BUTTON_SIZES[$size];
    return css`
      min-height: ${height}px;
      padding: ${$square ? 0 : `4px ${padding}px`};
      font-size: ${text};
      ${$square && `width: ${height}px;`}
      ${$fullWidth && 'width: 100%;'}
    `;
  }}
  ${({ $variant }) => VARIANTS[$variant]}
`;
