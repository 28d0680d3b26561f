import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import {
  BUTTON_SIZES,
  buttonStyle,
  type ButtonSize,
  type ButtonStyleProps,
  type ButtonVariant,
} from './button-style';
import { Anchor, type AnchorProps } from './link';
import { Spinner } from './spinner';

const StyledButton = styled.button<ButtonStyleProps>`
  ${buttonStyle}
`;

const StyledLink = styled(Anchor)<ButtonStyleProps>`
  ${buttonStyle}
`;

interface ButtonLookProps {
  variant?: ButtonVariant;
  size?: ButtonSize;
  icon?: LucideIcon;
  iconEnd?: LucideIcon;
  fullWidth?: boolean;
}

function drawIcon(Icon: LucideIcon | undefined, size: ButtonSize): ReactNode {
  return Icon && <Icon size={BUTTON_SIZES[size].icon} aria-hidden />;
}

function ignoreClick(event: MouseEvent): void {
  event.preventDefault();
}

export interface ButtonProps extends ComponentProps<'button'>, ButtonLookProps {
  /** Ignores clicks without disabling the button, which would drop the keyboard's focus. */
  loading?: boolean;
}

export function Button({
  variant = 'secondary',
  size = 'md',
  icon,
  iconEnd,
  fullWidth,
  loading = false,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <StyledButton
      type="button"
      $variant={variant}
      $size={size}
      $fullWidth={fullWidth}
      $square={children === undefined}
      aria-busy={loading || undefined}
      aria-disabled={loading || undefined}
      onClick={loading ? ignoreClick : onClick}
      {...rest}
    >
      {loading ? <Spinner size={BUTTON_SIZES[size].icon} /> : drawIcon(icon, size)}
      {children}
      {drawIcon(iconEnd, size)}
    </StyledButton>
  );
}

export interface IconButtonProps extends Omit<ButtonProps, 'children' | 'iconEnd' | 'fullWidth'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, ...rest }: IconButtonProps): ReactElement {
  return <Button variant="ghost" aria-label={label} title={label} {...rest} />;
}

export interface LinkButtonProps extends AnchorProps, ButtonLookProps {}

export function LinkButton({
  variant = 'secondary',
  size = 'md',
  icon,
  iconEnd,
  fullWidth,
  children,
  ...rest
}: LinkButtonProps): ReactElement {
  return (
    <StyledLink
      $variant={variant}
      $size={size}
      $fullWidth={fullWidth}
      $square={children === undefined}
      {...rest}
    >
      {drawIcon(icon, size)}
      {children}
      {drawIcon(iconEnd, size)}
    </StyledLink>
  );
}
