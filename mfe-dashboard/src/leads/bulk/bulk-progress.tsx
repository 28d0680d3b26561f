import {
  Button,
  cardSurface,
  formatCount,
  formatNumber,
  ProgressBar,
  Row,
  Text,
  toast,
} from '@leadflow/shared-ui';
import { type ReactElement, useEffect, useRef } from 'react';
import { styled } from 'styled-components';

import {
  type BulkAction,
  useBulkActions,
  useDismissBulkAction,
  useStopBulkAction,
} from './bulk-queries';

const StyledAction = styled(Row)`
  ${cardSurface}
  padding: 6px 6px 6px 14px;
`;

const StyledProgress = styled.div`
  flex: 1 1 120px;
`;

function describeOutcome({ change, done }: BulkAction): string {
  if (change.action === 'delete') return formatCount(done, 'lead eliminado', 'leads eliminados');
  if (change.action === 'suppress') return formatCount(done, 'lead suprimido', 'leads suprimidos');
  return formatCount(done, 'lead actualizado', 'leads actualizados');
}

function describeProgress(action: BulkAction): string {
  if (action.total === null) return 'Reuniendo los leads seleccionados…';
  return `${describeOutcome(action)} de ${formatNumber(action.total)}`;
}

function tellOutcome(action: BulkAction): void {
  const outcome = describeOutcome(action);
  if (action.status === 'done') toast.success(outcome);
  else if (action.status === 'stopped') toast.info(`Acción detenida: ${outcome}`);
  else {
    toast.error(`La acción se interrumpió: ${outcome}`, { description: action.error ?? undefined });
  }
}

/** Follows the actions that the server is carrying out. One that ended meanwhile is told on return. */
export function BulkProgress(): ReactElement {
  const { data: actions } = useBulkActions();
  const stopping = useStopBulkAction();
  const { mutate: dismiss } = useDismissBulkAction();
  const toldIds = useRef(new Set<string>());

  useEffect(() => {
    for (const action of actions ?? []) {
      if (action.status === 'running' || toldIds.current.has(action.id)) continue;
      toldIds.current.add(action.id);
      tellOutcome(action);
      dismiss(action.id);
    }
  }, [actions, dismiss]);

  return (
    <>
      {actions
        ?.filter(({ status }) => status === 'running')
        .map((action, place) => (
          <StyledAction
            key={action.id}
            role="group"
            aria-label={place === 0 ? 'Acción en curso' : 'Acción en espera'}
            gap={12}
          >
            <Text size="sm" weight="medium">
              {describeProgress(action)}
            </Text>
            <StyledProgress>
              <ProgressBar
                label="Progreso de la acción"
                value={action.done}
                max={action.total ?? 0}
              />
            </StyledProgress>
            <Text size="sm" tone="muted">
              Sigue aunque cierres la pestaña.
            </Text>
            <Button size="sm" onClick={() => stopping.mutate(action.id)}>
              Detener
            </Button>
          </StyledAction>
        ))}
    </>
  );
}
