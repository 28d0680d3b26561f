import { Button, formatCount, Row } from '@leadflow/shared-ui';
import { ConfirmDialog } from '@leadflow/shared-ui/overlays';
import { RotateCw, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useDeadLetterAction } from './dead-letter-requests';

export interface DeadLetterActionsProps {
  ids: string[];
}

export function DeadLetterActions({ ids }: DeadLetterActionsProps): ReactElement {
  const retry = useDeadLetterAction('retry');
  const discard = useDeadLetterAction('discard');
  const [isConfirming, setIsConfirming] = useState(false);
  const close = (): void => setIsConfirming(false);
  const disabled = ids.length === 0;

  return (
    <Row>
      <Button icon={Trash2} disabled={disabled} onClick={() => setIsConfirming(true)}>
        Descartar
      </Button>
      <Button
        variant="primary"
        icon={RotateCw}
        disabled={disabled}
        loading={retry.isPending}
        onClick={() => retry.mutate(ids)}
      >
        Reintentar
      </Button>
      <ConfirmDialog
        open={isConfirming}
        destructive
        title={`¿Descartar ${formatCount(ids.length, 'trabajo', 'trabajos')}?`}
        description="Lo que se descarta ya no se puede reintentar."
        confirmLabel="Descartar"
        loading={discard.isPending}
        onConfirm={() => discard.mutate(ids, { onSettled: close })}
        onClose={close}
      />
    </Row>
  );
}
