import { Alert, Text, TextButton } from '@leadflow/shared-ui';
import { Field, Input, type InputProps } from '@leadflow/shared-ui/app';
import type { ReactElement, ReactNode } from 'react';
import type { FieldError } from 'react-hook-form';
import { openAccountDialog } from './account-dialog-state';
import { type AccountAction, describeAuthError } from './auth-errors';

export interface AuthErrorAlertProps {
  action: AccountAction;
  error: unknown;
  children?: ReactNode;
}

export function AuthErrorAlert({
  action,
  error,
  children,
}: AuthErrorAlertProps): ReactElement | null {
  if (!error) return null;
  const { title, description } = describeAuthError(action, error);
  return (
    <Alert tone="danger" title={title}>
      {description} {children}
    </Alert>
  );
}

export interface DialogSwitchProps {
  question: string;
  to: 'login' | 'signup';
  label: string;
}

export function DialogSwitch({ question, to, label }: DialogSwitchProps): ReactElement {
  return (
    <Text tone="muted" align="center">
      {question} <TextButton onClick={() => openAccountDialog(to)}>{label}</TextButton>
    </Text>
  );
}

export interface TextFieldProps extends InputProps {
  error?: FieldError;
  warning?: string;
}

export function EmailField({ error, warning, ...input }: TextFieldProps): ReactElement {
  return (
    <Field label="Correo electrónico" error={error?.message} warning={warning}>
      <Input type="email" autoComplete="username" placeholder="tu@empresa.com" {...input} />
    </Field>
  );
}

export function FullNameField({ error, warning, ...input }: TextFieldProps): ReactElement {
  return (
    <Field label="Nombre completo" error={error?.message} warning={warning}>
      <Input autoComplete="name" data-autofocus {...input} />
    </Field>
  );
}

export function CompanyNameField({ error, warning, ...input }: TextFieldProps): ReactElement {
  return (
    <Field label="Nombre de la empresa" error={error?.message} warning={warning}>
      <Input autoComplete="organization" {...input} />
    </Field>
  );
}
