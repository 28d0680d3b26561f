import { font, media } from '@leadflow/shared-ui';
import { type ReactElement, type RefObject, useLayoutEffect } from 'react';
import { styled } from 'styled-components';

const TAKES_KEYS = 'input:not([type="checkbox"]), textarea, select, [role="menu"]';

const StyledKey = styled.kbd`
  min-width: 17px;
  border: 1px solid color-mix(in srgb, currentColor 30%, transparent);
  border-radius: 4px;
  font: 500 0.6875rem/15px ${font.body};
  text-align: center;

  ${media.tablet} {
    display: none;
  }
`;

export function KeyHint({ children }: { children: string }): ReactElement {
  return <StyledKey aria-hidden>{children}</StyledKey>;
}

/** A key presses, or enters, the control of `area` that names it in `aria-keyshortcuts`. */
export function useShortcuts(area: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    function handleKey(event: KeyboardEvent): void {
      const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
      const isElsewhere =
        (target instanceof Element && target.closest(TAKES_KEYS)) ||
        document.querySelector('[role="dialog"], dialog[open]');
      if (isElsewhere || ctrlKey || metaKey || altKey || !/^[a-z\d]$/i.test(key)) return;
      // A held key may run through the queue, but must not record an outcome for all of it.
      if (repeat && !/[jk]/i.test(key)) return;

      const control = area.current?.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}" i]`);
      if (!control) return;
      event.preventDefault();
      if (control.matches(TAKES_KEYS)) control.focus();
      else control.click();
    }

    document.addEventListener('keydown', handleKey);
    return () => document.removeEventListener('keydown', handleKey);
  }, [area]);
}
