import { ConfirmDialog } from '@leadflow/shared-ui/overlays';
import type { ReactElement } from 'react';

export interface LeaveDialogProps {
  open: boolean;
  title: string;
  description: string;
  onClose: () => void;
  onConfirm: () => void;
}

export function LeaveDialog(props: LeaveDialogProps): ReactElement {
  return (
    <ConfirmDialog
      {...props}
      destructive
      confirmLabel="Salir sin guardar"
      cancelLabel="Seguir editando"
    />
  );
}
