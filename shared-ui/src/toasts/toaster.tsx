import { Fragment, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { resolveValue, toast, useToaster } from 'react-hot-toast/headless';
import { styled } from 'styled-components';
import { layer, radius } from '../theme/tokens';

const VISIBLE_TOASTS = 3;

const StyledRegion = styled.section`
  position: fixed;
  z-index: ${layer.toast};
  /* Below the top bar, whose controls must stay within reach. */
  top: 76px;
  right: 16px;
  display: grid;
  width: min(356px, 100vw - 32px);
  gap: 14px;
  border-radius: ${radius.lg};
  pointer-events: none;
`;

function ToastRegion(): ReactElement {
  const { toasts, handlers } = useToaster();
  const { startPause, endPause } = handlers;
  const region = useRef<HTMLElement>(null);
  const shown = toasts.filter(({ visible }) => visible).slice(0, VISIBLE_TOASTS);
  const newestId = shown[0]?.id;

  // A toast that closes under the pointer or the focus sends no event that would end the pause.
  useEffect(() => {
    if (!region.current?.matches(':hover, :focus-within')) endPause();
  }, [shown.length, endPause]);

  useEffect(() => {
    if (newestId === undefined) return undefined;
    function handleKey(event: KeyboardEvent): void {
      if (event.key === 'F8') region.current?.focus();
      if (event.key !== 'Escape') return;
      const hasFocus = region.current?.contains(document.activeElement);
      if (hasFocus) event.stopPropagation();
      // Otherwise Escape belongs to whichever dialog or menu is open.
      if (hasFocus || !document.querySelector('dialog[open], [role="dialog"], [role="menu"]')) {
        toast.dismiss(newestId);
      }
    }
    window.addEventListener('keydown', handleKey, { capture: true });
    return () => window.removeEventListener('keydown', handleKey, { capture: true });
  }, [newestId]);

  useEffect(() => {
    if (newestId === undefined) region.current?.blur();
  }, [newestId]);

  return (
    <StyledRegion
      ref={region}
      aria-label="Avisos (F8)"
      aria-live="polite"
      tabIndex={-1}
      onMouseEnter={startPause}
      onMouseLeave={endPause}
      onFocus={startPause}
      onBlur={endPause}
    >
      {shown.map((item) => (
        <Fragment key={item.id}>{resolveValue(item.message, item)}</Fragment>
      ))}
    </StyledRegion>
  );
}

/** Lives outside the application's root, which an open dialog makes inert. */
export function Toaster(): ReactNode {
  const [container, setContainer] = useState<HTMLElement>();
  useEffect(() => setContainer(document.body), []);
  return container && createPortal(<ToastRegion />, container);
}
