import { auditLog } from '../audit/audit-log';
import { forgetPreloaded } from '../queries/preloaded';
import { queryClient } from '../queries/query-client';
import { notify } from './notices';
import {
  accountStateAtom,
  readSession,
  resetUserAtoms,
  sessionAtom,
  type SessionUser,
  store,
} from './session-state';
import { listPlaces, readUnsavedWork } from './unsaved-work';

/** The one place where the signed-in user changes, so nothing is left for the next. */
export function changeUser(user: SessionUser | null): void {
  const previous = readSession();
  if (previous.status !== 'loading' && previous.user?.id === user?.id) return;
  // The session can also end in another tab or on the server, where nobody could ask first.
  const unsaved = readUnsavedWork();
  if (previous.user && unsaved.length > 0) {
    const description = `La sesión terminó con cambios pendientes en ${listPlaces(unsaved)}.`;
    notify({ kind: 'warning', title: 'Cambios sin guardar descartados', description });
  }
  store.set(sessionAtom, user ? { status: 'authenticated', user } : { status: 'anonymous', user });
  store.set(accountStateAtom, { status: 'loading' });
  if (previous.user) {
    auditLog.clear();
    forgetPreloaded();
    queryClient.clear();
    resetUserAtoms();
  } else if (user) {
    // What a visitor may read is not what a user may.
    void queryClient.invalidateQueries();
  }
}
