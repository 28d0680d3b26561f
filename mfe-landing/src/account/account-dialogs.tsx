import { lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import {
  closeAccountDialog,
  loadAccountDialogs,
  useIsAccountDialogOpen,
} from './account-dialog-state';

const OpenDialog = lazy(async () => ({ default: await loadAccountDialogs() }));

/** Mounted once on each public page. It costs nothing until a dialog is asked for. */
export function AccountDialogs(): ReactElement | null {
  const isOpen = useIsAccountDialogOpen();
  // A mail link is known before hydration, whose first render must match the server's.
  const [isHydrated, setIsHydrated] = useState(false);
  useEffect(() => {
    setIsHydrated(true);
    return closeAccountDialog;
  }, []);

  if (!isOpen || !isHydrated) return null;
  return (
    <Suspense>
      <OpenDialog />
    </Suspense>
  );
}
