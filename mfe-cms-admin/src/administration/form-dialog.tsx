import { Button } from '@leadflow/shared-ui';
import { Form } from '@leadflow/shared-ui/app';
import { Dialog } from '@leadflow/shared-ui/overlays';
import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';

export interface FormDialogProps {
  title: string;
  description?: string;
  submitLabel: string;
  isSaving: boolean;
  onSubmit: ComponentProps<typeof Form>['onSubmit'];
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  submitLabel,
  isSaving,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps): ReactElement {
  const formId = useId();
  const footer = (
    <>
      <Button onClick={dialog.onClose}>Cancelar</Button>
      <Button type="submit" form={formId} variant="primary" loading={isSaving}>
        {submitLabel}
      </Button>
    </>
  );

  return (
    <Dialog open {...dialog} footer={footer}>
      <Form id={formId} onSubmit={onSubmit}>
        {children}
      </Form>
    </Dialog>
  );
}
