import { ROLE_LABELS } from '@leadflow/contracts/accounts/account';
import { errorMessage, useSession } from '@leadflow/shared-auth';
import { Dialog } from '@leadflow/shared-ui/overlays';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { openRecoveryDialog } from './account-dialog-state';
import { AcceptInvitation, InviteeSignupForm } from './invitation-forms';
import { useInvitation } from './invitation-requests';
import { CheckingDialog, LinkFailureDialog } from './link-status-dialogs';
import { LoginForm } from './login-form';
import type { LinkDialogProps } from './use-mail-link-outcome';

export function InvitationDialog({ link, onDismiss }: LinkDialogProps): ReactElement {
  const token = link.kind === 'token' ? link.token : '';
  const { data: invitation, error } = useInvitation(token);
  const { user } = useSession();

  if (error) {
    return (
      <LinkFailureDialog
        title="Invitación no válida"
        description={errorMessage(error)}
        onDismiss={onDismiss}
      />
    );
  }
  if (!invitation) {
    return <CheckingDialog title="Comprobando tu invitación..." onDismiss={onDismiss} />;
  }

  function recoverPassword(address: string): void {
    onDismiss();
    openRecoveryDialog(address);
  }

  const { email, role, company_name: companyName, has_account: hasAccount } = invitation;
  const formProps = { token, invitation, onJoined: onDismiss };
  const isSomeoneElse = user !== null && user.email.toLowerCase() !== email;
  const mustCreateAccount = !hasAccount && !isSomeoneElse;
  return (
    <Dialog
      open
      size="sm"
      icon={Users}
      title={`Únete a ${companyName}`}
      description={`Invitación para ${email}, con el rol de ${ROLE_LABELS[role].toLowerCase()}.`}
      onClose={onDismiss}
    >
      {mustCreateAccount && <InviteeSignupForm {...formProps} />}
      {!mustCreateAccount && user && (
        <AcceptInvitation {...formProps} isSomeoneElse={isSomeoneElse} />
      )}
      {!mustCreateAccount && !user && (
        <LoginForm email={email} onForgotPassword={recoverPassword} />
      )}
    </Dialog>
  );
}
