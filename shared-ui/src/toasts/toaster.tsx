import {
  Fragment,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { resolveValue, toast, useToaster } from 'react-hot-toast/headless';
import { styled } from 'styled-components';
import { layer, radius } from '../theme/tokens';
import { useAvoidControls } from './use-avoid-controls';

const VISIBLE_TOASTS = 3;

const StyledRegion = styled.section`
  position: fixed;
  z-index: ${layer.toast};
  /* Below the top bar, whose controls must stay within reach. */
  top: 76px;
  right: var(--lf-toast-inset, 16px);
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

  const [isHeld, setIsHeld] = useState(false);
  // A toast that closes under the pointer or the focus sends no event that would end the pause.
  const [lastCount, setLastCount] = useState(shown.length);
  if (shown.length !== lastCount) {
    setLastCount(shown.length);
    if (shown.length < lastCount) setIsHeld(false);
  }

  useAvoidControls(region, shown.length, isHeld);

  const applyHold = useEffectEvent((holds: boolean) => (holds ? startPause() : endPause()));
  useEffect(() => applyHold(isHeld), [isHeld]);

  useLayoutEffect(() => {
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
      aria-label={window.parent === window ? 'Avisos (F8)' : 'Mensajes del marco (F8)'}
      aria-live="polite"
      tabIndex={-1}
      // Not on entering: a toast that appears under a resting pointer should still go away.
      onPointerMove={({ movementX, movementY }) => (movementX || movementY) && setIsHeld(true)}
      onPointerLeave={() => setIsHeld(false)}
      onFocus={() => setIsHeld(true)}
      onBlur={() => setIsHeld(false)}
    >
      {shown.map((item) => (
        <Fragment key={item.id}>{resolveValue(item.message, item)}</Fragment>
      ))}
    </StyledRegion>
  );
}

const neverChanges = () => (): void => undefined;

/** Lives outside the application's root, which an open dialog makes inert. */
export function Toaster(): ReactNode {
  const container = useSyncExternalStore(
    neverChanges,
    () => document.body,
    () => null,
  );
  return container && createPortal(<ToastRegion />, container);
}
