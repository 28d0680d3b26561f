import { useEffect, useRef, type ReactElement, type RefObject } from 'react';
import { css } from 'styled-components';
import { fadeIn, floatingSurface } from '../theme/mixins';
import { layer } from '../theme/tokens';

export interface AnchoredProps {
  /** A button that passes on its props and its ref. */
  trigger: ReactElement;
  align?: 'start' | 'end';
  /** For an overlay whose code was fetched by the very click that should open it. */
  defaultOpen?: boolean;
}

export const ANCHOR_SPACING = { gap: 6, padding: 8 };

export const anchoredStyle = css`
  ${floatingSurface}
  z-index: ${layer.popover};
  outline: 0;
  animation: ${fadeIn} 100ms;
`;

/** Headless UI owns the open state, and only its button can change it. */
export function useOpeningTrigger(defaultOpen = false): RefObject<HTMLButtonElement | null> {
  const trigger = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!defaultOpen) return undefined;
    const timer = setTimeout(() => {
      trigger.current?.focus();
      trigger.current?.click();
    });
    return () => clearTimeout(timer);
  }, [defaultOpen]);
  return trigger;
}
