import {
  useLayoutEffect,
  useRef,
  type DialogHTMLAttributes,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { styled } from 'styled-components';
import { color, shadow } from '../theme/tokens';

const StyledDialog = styled.dialog`
  padding: 0;
  border: 0;
  background: ${color.surface};
  box-shadow: ${shadow.lg};
  color: inherit;
  overscroll-behavior: contain;

  &::backdrop {
    background: ${color.backdrop};
  }
`;

function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  const isInside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  return target === currentTarget && !isInside;
}

export interface NativeModalProps extends DialogHTMLAttributes<HTMLDialogElement> {
  onClose: () => void;
}

/**
 * A bare modal that is open while mounted, for first screens that cannot afford Headless UI.
 * It covers toasts and menus, so forms belong in `Dialog`.
 */
export function NativeModal({ onClose, ...rest }: NativeModalProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed gives the focus back to whatever had it.
    return () => element?.close();
  }, []);

  return (
    <StyledDialog
      ref={dialog}
      onCancel={onClose}
      onClick={(event) => isOnBackdrop(event) && onClose()}
      {...rest}
    />
  );
}
