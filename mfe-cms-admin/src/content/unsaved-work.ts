import { atomPerUser } from '@leadflow/shared-auth';
import { getDefaultStore } from 'jotai';

import type { PageDraft } from './pages/page-draft';
import type { Drafts } from './sections/drafts';

// Drafts live outside the screens, so moving about the dashboard loses nothing.
export const contentDraftsAtom = atomPerUser<Drafts>({});
contentDraftsAtom.debugLabel = 'contentDrafts';

export const pageDraftsAtom = atomPerUser<Record<string, PageDraft>>({});
pageDraftsAtom.debugLabel = 'pageDrafts';

export function without<Value>(
  record: Record<string, Value>,
  ...keys: string[]
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}

function warnOfUnsavedWork(event: BeforeUnloadEvent): void {
  const store = getDefaultStore();
  const drafts = { ...store.get(contentDraftsAtom), ...store.get(pageDraftsAtom) };
  if (Object.keys(drafts).length > 0) event.preventDefault();
}

/** Never undone, since the drafts outlive the screen. Calling it again adds nothing. */
export function guardUnsavedWork(): void {
  window.addEventListener('beforeunload', warnOfUnsavedWork);
}
