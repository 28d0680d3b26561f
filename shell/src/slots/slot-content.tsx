import type { ActionProps } from '@leadflow/contracts/remotes/slots';
import { Alert, Button, Spinner, toast } from '@leadflow/shared-ui';
import { type ReactNode, Suspense, useEffect, useEffectEvent, useState } from 'react';

import { CommitSignal } from '../remotes/commit-signal';
import { CrashBoundary } from '../remotes/crash-boundary';
import { FAILURE_ADVICE } from '../remotes/failure-advice';
import { useMountedPage } from '../remotes/use-mounted-page';

const SPINNER_DELAY_MS = 300;

/** Takes no room at first: most loads end sooner, and some contributions then show nothing. */
function SlotLoading({ label }: { label: string }): ReactNode {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsSlow(true), SPINNER_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return isSlow && <Spinner label={`Cargando ${label}...`} />;
}

interface ActionFailureProps extends ActionProps {
  label: string;
  advice: string;
}

/** An action has no room of its own for a message. Pressing it again is its retry. */
function ActionFailure({ label, advice, onClose }: ActionFailureProps): null {
  const report = useEffectEvent(() => {
    toast.error(`No pudimos abrir «${label}»`, { description: advice });
    onClose();
  });
  useEffect(() => report(), []);
  return null;
}

export interface SlotContentProps {
  remote: string;
  /** Its key in the release's `pages`. */
  part: string;
  label: string;
  props: Partial<ActionProps>;
}

/** One contribution, or what went wrong with it. Key it by release. */
export function SlotContent({ remote, part, label, props }: SlotContentProps): ReactNode {
  const { state, retry } = useMountedPage(remote, part);

  if (state === 'loading') return <SlotLoading label={label} />;
  if (typeof state === 'string') {
    const advice = FAILURE_ADVICE[state];
    if (props.onClose) {
      return <ActionFailure label={label} advice={advice} onClose={props.onClose} />;
    }
    return (
      <Alert
        tone="warning"
        title={`No pudimos mostrar «${label}»`}
        action={
          <Button size="sm" onClick={retry}>
            Intentar de nuevo
          </Button>
        }
      >
        {advice}
      </Alert>
    );
  }
  return (
    <CrashBoundary key={state.version} onCrash={state.onCrash}>
      <Suspense fallback={<SlotLoading label={label} />}>
        <CommitSignal onCommit={state.onCommit}>
          <state.Page {...(props as object)} />
        </CommitSignal>
      </Suspense>
    </CrashBoundary>
  );
}
