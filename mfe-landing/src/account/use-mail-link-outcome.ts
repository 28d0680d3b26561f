import { getSupabase, type MailLink } from '@leadflow/shared-auth';
import { useEffect, useState } from 'react';

export type LinkOutcome = 'checking' | 'success' | 'expired' | 'error' | 'unreachable';

export interface LinkDialogProps {
  link: MailLink;
  onDismiss: () => void;
}

async function redeem(link: MailLink): Promise<LinkOutcome> {
  if (link.kind === 'failure') return link.isExpired ? 'expired' : 'error';
  const { auth } = await getSupabase();
  if (link.kind === 'empty') return (await auth.getSession()).data.session ? 'success' : 'error';

  const { error } =
    link.kind === 'token'
      ? await auth.verifyOtp({
          token_hash: link.token,
          type: link.purpose === 'recovery' ? 'recovery' : 'signup',
        })
      : await auth.setSession({ access_token: link.accessToken, refresh_token: link.refreshToken });
  if (!error) return 'success';
  if (!error.status || error.status >= 500 || error.status === 429) return 'unreachable';
  return /expired/i.test(`${error.code} ${error.message}`) ? 'expired' : 'error';
}

// A token works once, so a dialog that mounts again must get the first answer.
const redemptions = new WeakMap<MailLink, Promise<LinkOutcome>>();

/** Exchanges a mail link for a session. */
export function useMailLinkOutcome(link: MailLink): LinkOutcome {
  const [outcome, setOutcome] = useState<LinkOutcome>('checking');
  useEffect(() => {
    const redemption = redemptions.get(link) ?? redeem(link);
    redemptions.set(link, redemption);
    redemption.then(setOutcome, () => setOutcome('unreachable'));
  }, [link]);
  return outcome;
}
