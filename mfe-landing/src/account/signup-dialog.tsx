import { checkCompanyName, checkEmail, checkFullName } from '@leadflow/contracts/accounts/rules';
import { Button } from '@leadflow/shared-ui';
import { Form } from '@leadflow/shared-ui/app';
import { Dialog } from '@leadflow/shared-ui/overlays';
import type { ReactElement } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { closeAccountDialog, showAccountDialog } from './account-dialog-state';
import { type NewAccount, rememberEmail, signUp } from './auth-requests';
import {
  AuthErrorAlert,
  CompanyNameField,
  DialogSwitch,
  EmailField,
  FullNameField,
} from './form-parts';
import { isFreeMail } from './is-free-mail';
import { NewPasswordFields, type NewPasswordValues } from './new-password-fields';
import { useAuthRequest } from './use-auth-request';

type SignupValues = NewAccount & NewPasswordValues;

export function SignupDialog(): ReactElement {
  const form = useForm<SignupValues>({
    defaultValues: { fullName: '', email: '', companyName: '', password: '', confirmation: '' },
  });
  const { errors, isSubmitting } = form.formState;
  const email = useWatch({ control: form.control, name: 'email' });
  const signup = useAuthRequest(async (values: SignupValues) => {
    await signUp(values);
    // If the link expires, this is where its replacement goes.
    rememberEmail(values.email);
    showAccountDialog({ name: 'account-created', email: values.email.trim() });
  });

  return (
    <Dialog
      open
      size="sm"
      title="Crea tu cuenta"
      description="14 días de prueba y 20 créditos, sin tarjeta de crédito."
      onClose={closeAccountDialog}
    >
      <FormProvider {...form}>
        <Form onSubmit={form.handleSubmit(signup.run)}>
          <FullNameField
            error={errors.fullName}
            {...form.register('fullName', { validate: (name) => checkFullName(name) })}
          />
          <EmailField
            error={errors.email}
            warning={isFreeMail(email) ? 'Se recomienda usar un correo empresarial' : undefined}
            {...form.register('email', { validate: checkEmail })}
          />
          <CompanyNameField
            error={errors.companyName}
            {...form.register('companyName', { validate: (name) => checkCompanyName(name) })}
          />
          <NewPasswordFields />
          <AuthErrorAlert action="signup" error={signup.error} />
          <Button type="submit" variant="primary" size="lg" fullWidth loading={isSubmitting}>
            Crear cuenta
          </Button>
          <DialogSwitch question="¿Ya tienes cuenta?" to="login" label="Inicia sesión" />
        </Form>
      </FormProvider>
    </Dialog>
  );
}
