import { errorMessage, useAccount } from '@leadflow/shared-auth';
import { Field, PasswordInput } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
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
  const { register, handleSubmit, setError, formState } = useForm({
    defaultValues: { password: '' },
  });

  const submit = handleSubmit(({ password }) =>
    deleteAccount(password).catch((error: unknown) => {
      setError('password', { message: errorMessage(error) });
    }),
  );

  return (
    <FormDialog
      icon={TriangleAlert}
      tone="danger"
      title="¿Eliminar tu cuenta para siempre?"
      description={
        deletesCompany
          ? `También se eliminará ${company.name}, con sus leads, búsquedas y créditos, y se cancelará su plan.`
          : `${company.name} conservará sus leads y búsquedas, también los que creaste tú.`
      }
      onClose={onClose}
      destructive
      submitLabel="Eliminar definitivamente"
      isSaving={formState.isSubmitting}
      onSubmit={submit}
    >
      <Field label="Tu contraseña" error={formState.errors.password?.message}>
        <PasswordInput
          autoComplete="current-password"
          data-autofocus
          {...register('password', { required: 'La contraseña es requerida' })}
        />
      </Field>
    </FormDialog>
  );
}
