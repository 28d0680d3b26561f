import { errorMessage } from '@leadflow/shared-auth';
import { Alert } from '@leadflow/shared-ui';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router-dom';

import { useFinishSignIn } from './use-mailboxes';

function explainDenial(error: string | null): string {
  return error === 'access_denied'
    ? 'No se concedió el permiso. Puede que tu administrador de correo tenga que aprobarlo antes.'
    : 'El proveedor no completó el inicio de sesión. Inténtalo de nuevo.';
}

/** Finishes the sign-in from which Google or Microsoft has just sent the browser back. */
export function SignInReturn(): ReactElement | null {
  const [parameters, setParameters] = useSearchParams();
  const [answer] = useState(parameters);
  const { mutateAsync: finish } = useFinishSignIn();
  const code = answer.get('code');
  const state = answer.get('state');
  const [isPending, setIsPending] = useState(Boolean(state && code));
  const [problem, setProblem] = useState(state && !code && explainDenial(answer.get('error')));
  const hasBegun = useRef(false);

  useEffect(() => {
    // A code works once, so neither a second effect nor a reload may use it.
    if (!state || hasBegun.current) return;
    hasBegun.current = true;
    setParameters({ tab: 'buzones' }, { replace: true });
    if (!code) return;
    finish({ code, state })
      .catch((error: unknown) => setProblem(errorMessage(error)))
      .finally(() => setIsPending(false));
  }, [code, state, finish, setParameters]);

  if (isPending) return <Alert>Comprobando que el buzón puede enviar y leer…</Alert>;
  if (!problem) return null;
  return (
    <Alert tone="danger" title="No se conectó el buzón" onDismiss={() => setProblem(null)}>
      {problem}
    </Alert>
  );
}
