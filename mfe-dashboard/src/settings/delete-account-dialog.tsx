import { errorMessage, useAccount } from '@leadflow/shared-auth';
import { Button } from '@leadflow/shared-ui';
import { Field, Form, PasswordInput } from '@leadflow/shared-ui/app';
import { Dialog } from '@leadflow/shared-ui/overlays';
import { TriangleAlert } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { useForm } from 'react-hook-form';
import { deleteAccount } from './account-requests';

export interface DeleteAccountDialogProps {
  deletesCompany: boolean;
  onClose: () => void;
}

export function DeleteAccountDialog({
  deletesCompany,
  onClose,
}: DeleteAccountDialogProps): ReactElement {
  const { company } = useAccount();
  const formId = useId();
  const { register, handleSubmit, setError, formState } = useForm({
    defaultValues: { password: '' },
  });

  const submit = handleSubmit(({ password }) =>
    deleteAccount(password).catch((error: unknown) => {
      setError('password', { message: errorMessage(error) });
    }),
  );

  return (
    <Dialog
      open
      icon={TriangleAlert}
      tone="danger"
      title="¿Eliminar tu cuenta para siempre?"
      description={
        deletesCompany
          ? `También se eliminará ${company.name}, con sus leads, búsquedas y créditos, y se cancelará su plan.`
          : `${company.name} conservará sus leads y búsquedas, también los que creaste tú.`
      }
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancelar</Button>
          <Button type="submit" form={formId} variant="danger" loading={formState.isSubmitting}>
            Eliminar definitivamente
          </Button>
        </>
      }
    >
      <Form id={formId} onSubmit={submit}>
        <Field label="Tu contraseña" error={formState.errors.password?.message}>
          <PasswordInput
            autoComplete="current-password"
            data-autofocus
            {...register('password', { required: 'La contraseña es requerida' })}
          />
        </Field>
      </Form>
    </Dialog>
  );
}
