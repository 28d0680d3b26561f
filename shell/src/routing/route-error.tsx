import { reportError } from '@leadflow/shared-auth';
import { type ReactElement, useEffect } from 'react';
import { useLocation, useNavigate, useRouteError } from 'react-router-dom';

import { ErrorScreen } from '../chrome/error-screen';

/** The last resort, for a failure of the shell itself. A remote's stays in its own area. */
export function RouteError(): ReactElement {
  const thrown = useRouteError();
  const navigate = useNavigate();
  const { pathname, search, hash } = useLocation();
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  useEffect(() => reportError(thrown), [thrown]);

  function retry(): void {
    // The router keeps the failure of a lazy route. Any other error is cleared by navigating.
    if (error.name === 'ChunkLoadError') location.reload();
    else void navigate({ pathname, search, hash }, { replace: true });
  }

  return <ErrorScreen error={error} onRetry={retry} />;
}
