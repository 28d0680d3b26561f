import {
  type ReactElement,
  type ReactNode,
  Suspense,
  use,
  useEffect,
  useMemo,
  useState,
} from 'react';
import { useLocation } from 'react-router-dom';

import { AreaFailure, AreaLoading } from './area-states';
import { CrashBoundary } from './crash-boundary';
import { FirstPageContext } from './first-page';
import { mountPage, type ShownPage, type Slot } from './mount-page';
import { refreshRemote } from './registry';

type AreaState = 'loading' | 'failed' | ShownPage;

interface CommitSignalProps {
  onCommit?: () => void;
  children: ReactNode;
}

function CommitSignal({ onCommit, children }: CommitSignalProps): ReactNode {
  useEffect(() => onCommit?.(), [onCommit]);
  return children;
}

export interface RemoteAreaProps {
  remote: string;
  page: string;
}

/** One page of a remote, or a message with a retry. Key it by remote and page. */
export function RemoteArea({ remote, page }: RemoteAreaProps): ReactElement {
  const { pathname } = useLocation();
  const prerendered = use(FirstPageContext);
  const first = prerendered?.path === pathname ? prerendered : null;
  const [state, setState] = useState<AreaState>(first ?? 'loading');
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const controller = new AbortController();
    const slot: Slot = { show: setState, fail: () => setState('failed') };
    void mountPage(remote, page, slot, controller.signal);
    return () => controller.abort();
  }, [remote, page, attempt]);

  const Page = typeof state === 'string' ? null : state.Page;
  const initialData = first?.data;
  const content = useMemo(() => Page && <Page initialData={initialData} />, [Page, initialData]);

  async function retry(): Promise<void> {
    setState('loading');
    await refreshRemote(remote);
    setAttempt(attempt + 1);
  }

  if (state === 'loading') return <AreaLoading />;
  if (state === 'failed') {
    return (
      <AreaFailure
        title="No pudimos mostrar esta sección"
        description="Revisa tu conexión e inténtalo de nuevo. Tus datos están a salvo."
        onRetry={() => void retry()}
      />
    );
  }
  return (
    <CrashBoundary key={state.version} onCrash={state.onCrash}>
      <Suspense fallback={<AreaLoading />}>
        <CommitSignal onCommit={state.onCommit}>
          <CommitSignal onCommit={first?.onAlive}>{content}</CommitSignal>
        </CommitSignal>
      </Suspense>
    </CrashBoundary>
  );
}
