import { toast } from '@leadflow/shared-ui';
import { type ComponentType, type ReactElement, useEffect, useState } from 'react';
import {
  closeAccountDialog,
  loadAccountDialogs,
  useIsAccountDialogOpen,
} from './account-dialog-state';

/** Mounted once on each public page. It costs nothing until a dialog is asked for. */
export function AccountDialogs(): ReactElement | null {
  const isOpen = useIsAccountDialogOpen();
  // Not `lazy()`: a failed download would take the page down with it, and never be tried again.
  const [loaded, setLoaded] = useState<{ OpenDialog: ComponentType }>();

  useEffect(() => {
    if (!isOpen) return;
    loadAccountDialogs().then(setLoaded, () => {
      closeAccountDialog();
      toast.error('No pudimos abrir el formulario', {
        description: 'Revisa tu conexión e intenta de nuevo.',
      });
    });
  }, [isOpen]);

  return isOpen && loaded ? <loaded.OpenDialog /> : null;
}
