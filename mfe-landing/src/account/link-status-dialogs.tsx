import { Button, Row, Spinner } from '@leadflow/shared-ui';
import { Dialog } from '@leadflow/shared-ui/overlays';
import { CircleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export const LINK_FAILURE_TEXTS = {
  error: 'El enlace puede estar dañado o ya haber sido utilizado.',
  unreachable: 'No pudimos comprobar el enlace. Espera un momento y vuelve a abrirlo.',
};

export interface CheckingDialogProps {
  title: string;
  onDismiss: () => void;
}

export function CheckingDialog({ title, onDismiss }: CheckingDialogProps): ReactElement {
  return (
    <Dialog open size="sm" title={title} onClose={onDismiss}>
      <Row justify="center">
        <Spinner size={28} label="Comprobando el enlace" />
      </Row>
    </Dialog>
  );
}

export interface LinkFailureDialogProps extends CheckingDialogProps {
  description: string;
  /** The way forward, shown beside 'Volver al inicio'. */
  action?: ReactNode;
  children?: ReactNode;
}

export function LinkFailureDialog({
  title,
  description,
  action,
  children,
  onDismiss,
}: LinkFailureDialogProps): ReactElement {
  return (
    <Dialog
      open
      icon={CircleAlert}
      tone="warning"
      title={title}
      description={description}
      onClose={onDismiss}
      footer={
        <>
          <Button onClick={onDismiss}>Volver al inicio</Button>
          {action}
        </>
      }
    >
      {children}
    </Dialog>
  );
}
