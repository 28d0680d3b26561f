import { listPlaces, useUnsavedWork } from '@leadflow/shared-auth';
import {
  lazy,
  type ReactElement,
  type ReactNode,
  Suspense,
  useEffect,
  useEffectEvent,
} from 'react';
import { useBlocker } from 'react-router-dom';

import type { LeaveDialogProps } from './leave-dialog';

type Dialog = (props: LeaveDialogProps) => ReactNode;

function BrowserQuestion({ open, title, description, onClose, onConfirm }: LeaveDialogProps): null {
  const ask = useEffectEvent(() => (confirm(`${title} ${description}`) ? onConfirm() : onClose()));
  useEffect(() => {
    if (open) ask();
  }, [open]);
  return null;
}

const LeaveDialog = lazy<Dialog>(() =>
  import('./leave-dialog').then(
    (module) => ({ default: module.LeaveDialog }),
    // A failed download must neither take down the screen that holds the work, nor let it go.
    () => ({ default: BrowserQuestion }),
  ),
);

/** Blocks from the first change, though the dialog's code may take a while to arrive. */
function Blocker({ places }: { places: string }): ReactElement {
  // A replacement is the program's own move: after a first save, or on signing out.
  const blocker = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      String(historyAction) !== 'REPLACE' && currentLocation.pathname !== nextLocation.pathname,
  );

  return (
    <Suspense>
      <LeaveDialog
        open={blocker.state === 'blocked'}
        title="¿Salir sin guardar?"
        description={`Se perderán tus cambios en ${places}.`}
        onClose={() => blocker.reset?.()}
        onConfirm={() => blocker.proceed?.()}
      />
    </Suspense>
  );
}

/** Asks before leaving a screen that holds unsaved work. The router takes one blocker, so it is mounted only then. */
export function LeaveGuard(): ReactNode {
  const work = useUnsavedWork().filter(({ isOnScreen }) => isOnScreen);
  return work.length > 0 && <Blocker places={listPlaces(work)} />;
}
