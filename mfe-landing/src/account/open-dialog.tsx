import { useMailLink, useSession } from '@leadflow/shared-auth';
import { useAtomValue } from 'jotai';
import { type ReactElement, useEffect } from 'react';
import { AccountCreatedDialog } from './account-created-dialog';
import { accountDialogAtom, closeAccountDialog } from './account-dialog-state';
import { ConfirmationDialog } from './confirmation-dialog';
import { InvitationDialog } from './invitation-dialog';
import { LoginDialog } from './login-dialog';
import { NewPasswordDialog } from './new-password-dialog';
import { RecoveryDialog } from './recovery-dialog';
import { SignupDialog } from './signup-dialog';

const DIALOG_BY_PURPOSE = {
  signup: ConfirmationDialog,
  recovery: NewPasswordDialog,
  invitation: InvitationDialog,
};

/** The one account dialog that is open. A mail link's comes before any other. */
export function OpenDialog(): ReactElement | null {
  const dialog = useAtomValue(accountDialogAtom);
  const { link, dismiss } = useMailLink();
  const { user } = useSession();

  // The session may also arrive from another tab, where the confirmation link was opened.
  useEffect(() => {
    if (user) closeAccountDialog();
  }, [user, dialog]);

  if (link) {
    const LinkDialog = DIALOG_BY_PURPOSE[link.purpose];
    return <LinkDialog link={link} onDismiss={dismiss} />;
  }
  if (!dialog) return null;
  if (dialog.name === 'account-created') return <AccountCreatedDialog email={dialog.email} />;
  if (dialog.name === 'signup') return <SignupDialog />;
  return dialog.name === 'recovery' ? <RecoveryDialog email={dialog.email} /> : <LoginDialog />;
}
