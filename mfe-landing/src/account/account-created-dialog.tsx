import { Button, Stack, Text } from '@leadflow/shared-ui';
import { Dialog } from '@leadflow/shared-ui/overlays';
import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { closeAccountDialog } from './account-dialog-state';
import { MailboxHint } from './mailbox-hint';
import { useResendConfirmation } from './use-resend-confirmation';

export interface AccountCreatedDialogProps {
  email: string;
}

export function AccountCreatedDialog({ email }: AccountCreatedDialogProps): ReactElement {
  const navigate = useNavigate();
  const resend = useResendConfirmation();

  function goHome(): void {
    closeAccountDialog();
    void navigate('/');
  }

  return (
    <Dialog
      open
      size="sm"
      icon={MailCheck}
      tone="success"
      title="¡Cuenta creada!"
      description="Solo falta confirmar tu correo."
      onClose={closeAccountDialog}
      footer={
        <>
          <Button loading={resend.isSending} onClick={() => resend.send(email)}>
            Reenviar correo
          </Button>
          <Button variant="primary" data-autofocus onClick={goHome}>
            Continuar
          </Button>
        </>
      }
    >
      <Stack gap={12}>
        <Text>
          Enviamos un enlace a <strong>{email}</strong>. Ábrelo para activar tu cuenta y recibir tus
          créditos de prueba. Si no lo ves, revisa la carpeta de correo no deseado.
        </Text>
        <MailboxHint />
      </Stack>
    </Dialog>
  );
}
