import { Stack } from '@leadflow/shared-ui';
import { Dialog } from '@leadflow/shared-ui/overlays';
import type { ReactElement } from 'react';
import { closeAccountDialog, openRecoveryDialog } from './account-dialog-state';
import { DialogSwitch } from './form-parts';
import { LoginForm } from './login-form';

export function LoginDialog(): ReactElement {
  return (
    <Dialog
      open
      size="sm"
      title="Iniciar Sesión"
      description="Accede a tus búsquedas y a tus leads."
      onClose={closeAccountDialog}
    >
      <Stack>
        <LoginForm onForgotPassword={openRecoveryDialog} />
        <DialogSwitch question="¿No tienes cuenta?" to="signup" label="Regístrate gratis" />
      </Stack>
    </Dialog>
  );
}
