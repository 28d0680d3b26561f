import { checkEmail, checkLoginPassword } from '@leadflow/contracts/accounts/rules';
import { Button, Row, TextButton, toast } from '@leadflow/shared-ui';
import { Checkbox, Field, Form, PasswordInput } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { isUnconfirmedEmail } from './auth-errors';
import { type Credentials, logIn, readRememberedEmail, rememberEmail } from './auth-requests';
import { AuthErrorAlert, EmailField } from './form-parts';
import { useAuthRequest } from './use-auth-request';
import { useResendConfirmation } from './use-resend-confirmation';

interface LoginValues extends Credentials {
  remember: boolean;
}

export interface LoginFormProps {
  email?: string;
  onForgotPassword: (email: string) => void;
}

export function LoginForm({ email, onForgotPassword }: LoginFormProps): ReactElement {
  const remembered = readRememberedEmail();
  const { register, handleSubmit, getValues, formState } = useForm<LoginValues>({
    defaultValues: { email: email ?? remembered, password: '', remember: remembered !== '' },
  });
  const resend = useResendConfirmation();
  const login = useAuthRequest(async (values: LoginValues) => {
    await logIn(values);
    rememberEmail(values.remember ? values.email : null);
    toast.success('¡Bienvenido! Has iniciado sesión exitosamente.');
  });

  return (
    <Form onSubmit={handleSubmit(login.run)}>
      <AuthErrorAlert action="login" error={login.error}>
        {isUnconfirmedEmail(login.error) && (
          <TextButton disabled={resend.isSending} onClick={() => resend.send(getValues('email'))}>
            Reenviar correo
          </TextButton>
        )}
      </AuthErrorAlert>
      <EmailField
        data-autofocus
        error={formState.errors.email}
        {...register('email', { validate: checkEmail })}
      />
      <Field label="Contraseña" error={formState.errors.password?.message}>
        <PasswordInput
          autoComplete="current-password"
          {...register('password', { validate: checkLoginPassword })}
        />
      </Field>
      <Row justify="between">
        <Checkbox label="Recordar mi correo" {...register('remember')} />
        <TextButton onClick={() => onForgotPassword(getValues('email'))}>
          ¿Olvidaste tu contraseña?
        </TextButton>
      </Row>
      <Button type="submit" variant="primary" size="lg" fullWidth loading={formState.isSubmitting}>
        Iniciar Sesión
      </Button>
    </Form>
  );
}
