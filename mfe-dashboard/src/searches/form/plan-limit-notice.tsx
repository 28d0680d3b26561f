import { useAccount } from '@leadflow/shared-auth';
import { Alert, formatCount, LinkButton } from '@leadflow/shared-ui';
import type { ReactElement } from 'react';
import { LIMIT_REACHED } from '../search-mutations';
import { useCanStartSearch } from '../search-queries';

export function PlanLimitNotice(): ReactElement | null {
  const { plan, read_only: isReadOnly } = useAccount();
  const canStart = useCanStartSearch();
  const plansLink = (
    <LinkButton size="sm" to="/dashboard/creditos">
      Ver planes
    </LinkButton>
  );

  if (isReadOnly) {
    return (
      <Alert tone="warning" action={plansLink}>
        Tu equipo supera los usuarios de su plan: puedes ver las búsquedas, pero no iniciarlas.
      </Alert>
    );
  }
  if (canStart.isError) return <Alert tone="warning">Error verificando límites de plan</Alert>;
  if (canStart.data !== false) return null;
  const allowed = formatCount(
    plan.max_active_searches ?? 0,
    'búsqueda activa',
    'búsquedas activas',
  );
  return (
    <Alert title={LIMIT_REACHED} action={plansLink}>
      Tu plan permite {allowed} a la vez. Espera a que termine una, o cancélala.
    </Alert>
  );
}
