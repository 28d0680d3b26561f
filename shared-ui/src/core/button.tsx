import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, KeyboardEvent, MouseEvent, ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import {
  BUTTON_SIZES,
  buttonBase,
  buttonLook,
  type ButtonSize,
  type ButtonStyleProps,
  type ButtonVariant,
} from './button-style';
import { Anchor, type AnchorProps } from './link';
import { Spinner } from './spinner';

const StyledButtonBase = styled.button`
  ${buttonBase}
`;

const StyledButton = styled(StyledButtonBase)<ButtonStyleProps>`
  ${buttonLook}
`;

const StyledLinkBase = styled(Anchor)`
  ${buttonBase}
`;

const StyledLink = styled(StyledLinkBase)<ButtonStyleProps>`
  ${buttonLook}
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

export interface ButtonProps extends ComponentProps<'button'>, ButtonLookProps {
  /** Ignores clicks without disabling the button, which would drop the keyboard's focus. */
  loading?: boolean;
  /** For a button that steps, as in paging. Any other takes a double click, or a held key, as one press. */
  repeatable?: boolean;
}

export function Button({
  variant = 'secondary',
  size = 'md',
  icon,
  iconEnd,
  fullWidth,
  loading = false,
  repeatable = false,
  onClick,
  onKeyDown,
  children,
  ...rest
}: ButtonProps): ReactElement {
  // The count belongs to the pointer, so this also holds if the first click put this button there.
  function handleClick(event: MouseEvent<HTMLButtonElement>): void {
    if (loading || (event.detail > 1 && !repeatable)) event.preventDefault();
    else onClick?.(event);
  }

  function handleKey(event: KeyboardEvent<HTMLButtonElement>): void {
    if (event.repeat && event.key === 'Enter' && !repeatable) event.preventDefault();
    else onKeyDown?.(event);
  }

  return (
    <StyledButton
      type="button"
      $variant={variant}
      $size={size}
      $fullWidth={fullWidth}
      $square={children === undefined}
      aria-busy={loading || undefined}
      aria-disabled={loading || undefined}
      onClick={handleClick}
      onKeyDown={handleKey}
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
