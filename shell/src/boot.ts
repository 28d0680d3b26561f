// Blocks the first paint, so it must stay tiny.
import { ELEMENT_IDS } from '@leadflow/contracts/remotes/registry';
import { SESSION_STORAGE_KEY } from '@leadflow/contracts/shell/browser-storage';
import type { PreloadPlan } from '@leadflow/contracts/shell/preload';
import { THEME_STORAGE_KEY } from '@leadflow/contracts/shell/theme-boot';

import { startPreloads } from './start-preloads';

const root = document.documentElement;

try {
  const theme = localStorage.getItem(THEME_STORAGE_KEY);
  if (theme === 'light' || theme === 'dark') {
    root.dataset.theme = theme;
    root.style.colorScheme = theme;
  }
  const session = localStorage.getItem(SESSION_STORAGE_KEY);
  root.toggleAttribute('data-session', session !== null);
  const plan = document.getElementById(ELEMENT_IDS.preloadPlan)?.textContent;
  if (session && plan) startPreloads(JSON.parse(plan) as PreloadPlan, session);
} catch {
  // Where storage is blocked or damaged there is no theme and no session.
}

// A prerendered page shows its buttons before they work. A press in between is replayed.
let pressed: HTMLElement | null = null;

function rememberPress({ target }: MouseEvent): void {
  pressed = target instanceof Element ? target.closest('button') : null;
}

document.addEventListener('click', rememberPress);
window.takeEarlyClick = () => {
  document.removeEventListener('click', rememberPress);
  return pressed;
};
