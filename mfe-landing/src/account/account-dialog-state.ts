import { atomPerUser, getSupabase, useMailLink } from '@leadflow/shared-auth';
import { getDefaultStore, useAtomValue } from 'jotai';
import type { ComponentType } from 'react';

export type AccountDialog =
  | { name: 'login' | 'signup' }
  | { name: 'recovery'; email?: string }
  | { name: 'account-created'; email: string };

/** One atom for all of them, so opening a dialog closes the others. */
export const accountDialogAtom = atomPerUser<AccountDialog | null>(null);
accountDialogAtom.debugLabel = 'accountDialog';

export function showAccountDialog(dialog: AccountDialog | null): void {
  getDefaultStore().set(accountDialogAtom, dialog);
}

export function openAccountDialog(name: 'login' | 'signup'): void {
  showAccountDialog({ name });
  preloadAccountDialogs();
}

/** From a login form, with the address that was typed there. */
export function openRecoveryDialog(email: string): void {
  showAccountDialog({ name: 'recovery', email });
}

export function closeAccountDialog(): void {
  showAccountDialog(null);
}

export function useIsAccountDialogOpen(): boolean {
  const dialog = useAtomValue(accountDialogAtom);
  const { link } = useMailLink();
  return dialog !== null || link !== null;
}

export function loadAccountDialogs(): Promise<{ OpenDialog: ComponentType }> {
  return import('./open-dialog');
}

/** Fetches the dialogs ahead of a click, and supabase-js once one of them is open. */
export function preloadAccountDialogs(): void {
  // A failure is reported when the same code is really needed.
  loadAccountDialogs().catch(() => undefined);
  if (getDefaultStore().get(accountDialogAtom)) getSupabase().catch(() => undefined);
}
