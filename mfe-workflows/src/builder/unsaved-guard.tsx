import { ConfirmDialog } from '@leadflow/shared-ui/overlays';
import type { ReactElement } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router-dom';

export function UnsavedGuard({ isDirty }: { isDirty: boolean }): ReactElement {
  // A replacement is the program's own move: after the first save, or on signing out.
  const blocker = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      isDirty &&
      String(historyAction) !== 'REPLACE' &&
      currentLocation.pathname !== nextLocation.pathname,
  );
  useBeforeUnload((event) => {
    if (isDirty) event.preventDefault();
  });

  return (
    <ConfirmDialog
      open={blocker.state === 'blocked'}
      onClose={() => blocker.reset?.()}
      onConfirm={() => blocker.proceed?.()}
      destructive
      title="¿Salir sin guardar?"
      description="Los cambios de este workflow se perderán."
      confirmLabel="Salir sin guardar"
      cancelLabel="Seguir editando"
    />
  );
}
