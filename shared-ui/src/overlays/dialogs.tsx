import { TriangleAlert } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../core/button';
import { describeError } from '../format/text';
import { toast } from '../toasts/toast';
import { ModalFrame, type ModalProps } from './modal-frame';

const DIALOG_WIDTHS = { sm: 440, md: 540, lg: 720, xl: 960 } as const;

export interface DialogProps extends ModalProps {
  size?: keyof typeof DIALOG_WIDTHS;
}

export function Dialog({ size = 'md', ...rest }: DialogProps): ReactElement {
  return <ModalFrame placement="center" width={DIALOG_WIDTHS[size]} {...rest} />;
}

export interface SidePanelProps extends ModalProps {
  width?: number;
}

export function SidePanel({ width = 520, ...rest }: SidePanelProps): ReactElement {
  return <ModalFrame placement="side" width={width} {...rest} />;
}

export interface ConfirmDialogProps {
  open: boolean;
  onClose: () => void;
  /** The button waits for a returned promise. Closing is up to the caller. */
  onConfirm: () => unknown;
  title: ReactNode;
  description?: ReactNode;
  confirmLabel?: string;
  cancelLabel?: string;
  destructive?: boolean;
  loading?: boolean;
  confirmDisabled?: boolean;
  children?: ReactNode;
}

export function ConfirmDialog({
  onConfirm,
  confirmLabel = 'Confirmar',
  cancelLabel = 'Cancelar',
  destructive = false,
  loading = false,
  confirmDisabled,
  ...rest
}: ConfirmDialogProps): ReactElement {
  const [isWorking, setIsWorking] = useState(false);

  async function confirm(): Promise<void> {
    setIsWorking(true);
    try {
      await onConfirm();
    } catch (error) {
      toast.error(describeError(error));
    } finally {
      setIsWorking(false);
    }
  }

  const footer = (
    <>
      <Button data-autofocus onClick={rest.onClose}>
        {cancelLabel}
      </Button>
      <Button
        variant={destructive ? 'danger' : 'primary'}
        loading={loading || isWorking}
        disabled={confirmDisabled}
        onClick={() => void confirm()}
      >
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Dialog
      size="sm"
      icon={destructive ? TriangleAlert : undefined}
      tone="danger"
      footer={footer}
      {...rest}
    />
  );
}
