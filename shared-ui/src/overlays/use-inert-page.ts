import { ELEMENT_IDS } from '@leadflow/contracts/remotes/registry';
import { useLayoutEffect } from 'react';

let openDialogs = 0;
/** What had the focus in the page. It outlasts a dialog that gives way to another. */
let opener: HTMLElement | null = null;

function rememberOpener(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.closest(`#${ELEMENT_IDS.root}`)) opener = focused;
}

/** Headless UI knows the opener only if its own code arrived before the press. */
function returnFocus(): void {
  if (openDialogs > 0) return;
  if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
  opener = null;
}

function countDialog(change: 1 | -1): void {
  openDialogs += change;
  // Not the root itself, whose earlier state Headless UI may put back.
  for (const part of document.getElementById(ELEMENT_IDS.root)?.children ?? []) {
    part.toggleAttribute('inert', openDialogs > 0);
  }
}

/** Headless UI does this only for a dialog that was mounted closed, and most are mounted open. */
export function useInertPage(isOpen: boolean): void {
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    rememberOpener();
    countDialog(1);
    return () => {
      countDialog(-1);
      // By then the dialog has left the document.
      queueMicrotask(returnFocus);
    };
  }, [isOpen]);
}
