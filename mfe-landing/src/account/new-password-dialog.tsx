import { signOut, useSession } from '@leadflow/shared-auth';
import { Button } from '@leadflow/shared-ui';
import { Form } from '@leadflow/shared-ui/app';
import { Dialog } from '@leadflow/shared-ui/overlays';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { openAccountDialog } from './account-dialog-state';
import { setPassword } from './auth-requests';
import { AuthErrorAlert } from './form-parts';
import { CheckingDialog, LINK_FAILURE_TEXTS, LinkFailureDialog } from './link-status-dialogs';
import { NewPasswordFields, type NewPasswordValues } from './new-password-fields';
import { useAuthRequest } from './use-auth-request';
import { type LinkDialogProps, useMailLinkOutcome } from './use-mail-link-outcome';

const FAILURE_TEXTS = {
  ...LINK_FAILURE_TEXTS,
  expired: 'El enlace de recuperación ha expirado o ya no es válido.',
};

export function NewPasswordDialog({ link, onDismiss }: LinkDialogProps): ReactElement {
  const outcome = useMailLinkOutcome(link);
  const { user } = useSession();
  const form = useForm<NewPasswordValues>({ defaultValues: { password: '', confirmation: '' } });

  function continueIn(dialog: 'login' | 'recovery'): void {
    onDismiss();
    openAccountDialog(dialog);
  }

  const change = useAuthRequest(async ({ password }: NewPasswordValues) => {
    await setPassword(password);
    // Whoever knew the old password must not stay signed in.
    await signOut({
      everywhere: true,
      farewell: 'Contraseña actualizada. Inicia sesión con ella.',
    });
    continueIn('login');
  });

  if (outcome === 'checking') {
    return <CheckingDialog title="Comprobando tu enlace..." onDismiss={onDismiss} />;
  }

  if (outcome !== 'success') {
    return (
      <LinkFailureDialog
        title={outcome === 'expired' ? 'Enlace expirado' : 'Enlace no válido'}
        description={FAILURE_TEXTS[outcome]}
        onDismiss={onDismiss}
        action={
          <Button variant="primary" onClick={() => continueIn('recovery')}>
            Solicitar nuevo enlace
          </Button>
        }
      />
    );
  }

  return (
    <Dialog
      open
      size="sm"
      icon={KeyRound}
      title="Elige una nueva contraseña"
      description={user ? `Para la cuenta de ${user.email}.` : undefined}
      onClose={onDismiss}
    >
      <FormProvider {...form}>
        <Form onSubmit={form.handleSubmit(change.run)}>
          <AuthErrorAlert action="newPassword" error={change.error} />
          <NewPasswordFields label="Nueva contraseña" isFirst />
          <Button
            type="submit"
            variant="primary"
            size="lg"
            fullWidth
            loading={form.formState.isSubmitting}
          >
            Guardar contraseña
          </Button>
        </Form>
      </FormProvider>
    </Dialog>
  );
}
