import { Alert, Text, TextButton } from '@leadflow/shared-ui';
import type { ReactElement, ReactNode } from 'react';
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
