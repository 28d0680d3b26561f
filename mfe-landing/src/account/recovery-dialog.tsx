import { checkEmail } from '@leadflow/contracts/accounts/rules';
import { Button, Stack, Text, TextButton, toast } from '@leadflow/shared-ui';
import { Form } from '@leadflow/shared-ui/app';
import { Dialog } from '@leadflow/shared-ui/overlays';
import { KeyRound, MailCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useForm } from 'react-hook-form';
import { closeAccountDialog, openAccountDialog } from './account-dialog-state';
import { readRememberedEmail, requestRecovery } from './auth-requests';
import { AuthErrorAlert, EmailField } from './form-parts';
import { MailboxHint } from './mailbox-hint';
import { useAuthRequest } from './use-auth-request';

interface RecoveryValues {
  email: string;
}

export interface RecoveryDialogProps {
  email?: string;
  onClose?: () => void;
  onLogIn?: () => void;
}

export function RecoveryDialog({
  email: typedEmail = readRememberedEmail(),
  onClose = closeAccountDialog,
  onLogIn = () => openAccountDialog('login'),
}: RecoveryDialogProps): ReactElement {
  const [sentTo, setSentTo] = useState<string>();
  const { register, handleSubmit, formState } = useForm<RecoveryValues>({
    defaultValues: { email: typedEmail },
  });
  const recovery = useAuthRequest(async ({ email }: RecoveryValues) => {
    await requestRecovery(email);
    setSentTo(email.trim());
    toast.success('Correo enviado.', {
      description: 'Revisa tu email para restablecer tu contraseña',
    });
  });
  const send = handleSubmit(recovery.run);

  if (sentTo) {
    return (
      <Dialog
        key="sent"
        open
        size="sm"
        icon={MailCheck}
        tone="success"
        title="Revisa tu correo"
        onClose={onClose}
        footer={
          <>
            <Button loading={formState.isSubmitting} onClick={send}>
              Enviar de nuevo
            </Button>
            <Button variant="primary" data-autofocus onClick={onLogIn}>
              Volver a iniciar sesión
            </Button>
          </>
        }
      >
        <Stack gap={12}>
          <Text>
            Si <strong>{sentTo}</strong> tiene una cuenta, recibirá un enlace para elegir una nueva
            contraseña.
          </Text>
          <MailboxHint />
          <AuthErrorAlert action="recovery" error={recovery.error} />
        </Stack>
      </Dialog>
    );
  }

  return (
    <Dialog
      open
      size="sm"
      icon={KeyRound}
      title="Recupera tu contraseña"
      description="Te enviaremos un enlace para elegir una nueva."
      onClose={onClose}
    >
      <Form onSubmit={send}>
        <AuthErrorAlert action="recovery" error={recovery.error} />
        <EmailField
          data-autofocus
          error={formState.errors.email}
          {...register('email', { validate: checkEmail })}
        />
        <Button
          type="submit"
          variant="primary"
          size="lg"
          fullWidth
          loading={formState.isSubmitting}
        >
          Enviar enlace
        </Button>
        <Text tone="muted" align="center">
          ¿La recordaste? <TextButton onClick={onLogIn}>Inicia sesión</TextButton>
        </Text>
      </Form>
    </Dialog>
  );
}
