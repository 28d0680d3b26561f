import {
  useAccess,
  usePermission,
  useSession,
  useSessionGate,
  useSignedInDestination,
} from '@leadflow/shared-auth';
import { LinkButton, LoadingScreen } from '@leadflow/shared-ui';
import { Lock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Navigate, Outlet } from 'react-router-dom';

import { AreaFailure, AreaNotice } from '../remotes/area-states';
import { conditionsOf, type DeclaredRoute } from './declared-routes';

export function SessionLoading(): ReactElement {
  return <LoadingScreen label="Cargando sesión..." />;
}

/** Lets signed-in users through, once their account and flags are known. */
export function SessionGate(): ReactElement {
  const gate = useSessionGate();
  if (gate.status === 'loading') return <SessionLoading />;
  if (gate.status === 'anonymous') return <Navigate to="/" replace />;
  if (gate.status === 'ready') return <Outlet key={gate.key} />;
  return (
    <AreaFailure
      isWholePage
      title="No pudimos cargar tu cuenta"
      description={gate.message}
      onRetry={gate.retry}
    />
  );
}

/** Lets visitors through, and sends a signed-in user on to where they were going. */
export function GuestGate(): ReactElement {
  const { status } = useSession();
  const destination = useSignedInDestination();
  if (status !== 'loading' && !destination) return <Outlet />;
  return (
    <>
      <LoadingScreen label="Cargando LeadFlow AI..." />
      {destination && <Navigate to={destination} replace />}
    </>
  );
}

export interface AccessGateProps {
  route: DeclaredRoute;
  children: ReactNode;
}

/** Keeps a remote from being fetched unless its permission and feature flag hold. */
export function AccessGate({ route, children }: AccessGateProps): ReactNode {
  const canAccess = useAccess();
  const isAdministrator = usePermission('admin');
  if (canAccess(conditionsOf(route))) return children;

  const isForbidden = route.permission === 'admin' && !isAdministrator;
  return (
    <AreaNotice
      icon={Lock}
      title={isForbidden ? 'Sin permisos' : 'Esta sección no está disponible'}
      description={
        isForbidden
          ? 'Solo los administradores de la plataforma pueden abrir esta sección.'
          : 'Un administrador de la plataforma puede activarla.'
      }
      action={<LinkButton to="/dashboard/">Ir al panel</LinkButton>}
    />
  );
}
