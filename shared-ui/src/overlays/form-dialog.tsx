import { type ReactElement, type ReactNode, type SyntheticEvent, useId } from 'react';
import { Button } from '../core/button';
import { Form } from '../forms/field';
import { Dialog, type DialogProps } from './dialogs';

export interface FormDialogProps extends Omit<DialogProps, 'open' | 'footer'> {
  /** Not called while saving or disabled. Closing is up to the caller. */
  onSubmit: (event: SyntheticEvent) => unknown;
  submitLabel?: string;
  submitDisabled?: boolean;
  isSaving?: boolean;
  destructive?: boolean;
  /** A button before "Cancelar". */
  otherAction?: ReactNode;
}

/** A dialog whose content is one form. It is open for as long as it is mounted. */
export function FormDialog({
  onSubmit,
  submitLabel = 'Guardar',
  submitDisabled = false,
  isSaving = false,
  destructive = false,
  otherAction,
  children,
  ...dialog
}: FormDialogProps): ReactElement {
  const formId = useId();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isSaving && !submitDisabled) onSubmit(event);
  }

  const footer = (
    <>
      {otherAction}
      <Button onClick={dialog.onClose}>Cancelar</Button>
      <Button
        type="submit"
        form={formId}
        variant={destructive ? 'danger' : 'primary'}
        disabled={submitDisabled}
        loading={isSaving}
      >
        {submitLabel}
      </Button>
    </>
  );

  return (
    <Dialog open {...dialog} footer={footer}>
      <Form id={formId} onSubmit={submit}>
        {children}
      </Form>
    </Dialog>
  );
}
