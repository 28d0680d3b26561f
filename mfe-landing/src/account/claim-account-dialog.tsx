import { checkCompanyName, checkFullName } from '@leadflow/contracts/accounts/rules';
import type { LeadflowClient } from '@leadflow/shared-auth';
import { Button } from '@leadflow/shared-ui';
import { Form } from '@leadflow/shared-ui/app';
import { Dialog } from '@leadflow/shared-ui/overlays';
import type { ReactElement } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { type AccountClaim, claimAccount } from './auth-requests';
import { AuthErrorAlert, CompanyNameField, FullNameField } from './form-parts';
import { NewPasswordFields, type NewPasswordValues } from './new-password-fields';
import { useAuthRequest } from './use-auth-request';

export interface ClaimAccountDialogProps {
  client: LeadflowClient;
  onClaimed: () => void;
  onDismiss: () => void;
}

/** Whoever proved the address replaces all that an earlier sign-up may have left. */
export function ClaimAccountDialog({
  client,
  onClaimed,
  onDismiss,
}: ClaimAccountDialogProps): ReactElement {
  const form = useForm<AccountClaim & NewPasswordValues>({
    defaultValues: { fullName: '', companyName: '', password: '', confirmation: '' },
  });
  const { errors, isSubmitting } = form.formState;
  const claim = useAuthRequest(async (values: AccountClaim) => {
    await claimAccount(client, values);
    onClaimed();
  });

  return (
    <Dialog
      open
      size="sm"
      title="Termina de crear tu cuenta"
      description="Otra persona pudo registrarse con tu correo. Escribe tus datos y tu contraseña: ninguna anterior servirá."
      onClose={onDismiss}
    >
      <FormProvider {...form}>
        <Form onSubmit={form.handleSubmit(claim.run)}>
          <FullNameField
            error={errors.fullName}
            {...form.register('fullName', { validate: (name) => checkFullName(name) })}
          />
          <CompanyNameField
            error={errors.companyName}
            {...form.register('companyName', { validate: (name) => checkCompanyName(name) })}
          />
          <NewPasswordFields />
          <AuthErrorAlert action="newPassword" error={claim.error} />
          <Button type="submit" variant="primary" size="lg" fullWidth loading={isSubmitting}>
            Guardar y entrar
          </Button>
        </Form>
      </FormProvider>
    </Dialog>
  );
}
