import type { ContactChannel } from '@leadflow/contracts/mailboxes/contact-rules';
import { formatDateTime, LinkButton, type LinkButtonProps } from '@leadflow/shared-ui';
import { lazy, type MouseEvent, type ReactElement, Suspense, useState } from 'react';

import { useContactPermission } from './use-lead-actions';

// Home lists tasks, and its budget has no room for dialogs.
const ConfirmDialog = lazy(async () => ({
  default: (await import('@leadflow/shared-ui/overlays')).ConfirmDialog,
}));

export type PhoneButtonProps = Omit<LinkButtonProps, 'to' | 'onClick'> & {
  leadId: string;
  channel: Exclude<ContactChannel, 'mail'>;
  href: string;
  /** For a row of a list, where asking about every lead beforehand would cost a request each. */
  checksOnPress?: boolean;
};

const VERBS = { call: 'Llamar', whatsapp: 'Escribirle' };

/** Where the contact rule objects, it asks instead of refusing: the lead may have chosen the hour. */
export function PhoneButton({
  leadId,
  channel,
  checksOnPress = false,
  ...link
}: PhoneButtonProps): ReactElement {
  const { data: permission, refetch } = useContactPermission(leadId, channel, !checksOnPress);
  const [isAsking, setAsking] = useState(false);
  const opening =
    permission?.verdict === 'later'
      ? ` Podrás desde el ${formatDateTime(permission.opens_at)} (tu hora).`
      : '';

  function askFirst(event: MouseEvent): void {
    if (!checksOnPress && permission?.verdict === 'now') return;
    event.preventDefault();
    if (checksOnPress) void checkNow();
    else setAsking(true);
  }

  async function checkNow(): Promise<void> {
    const { data, isSuccess } = await refetch();
    if (isSuccess && data?.verdict === 'now') goAhead();
    else setAsking(true);
  }

  function goAhead(): void {
    setAsking(false);
    window.open(link.href, link.target ?? '_self', 'noopener');
  }

  return (
    <>
      <LinkButton {...link} onClick={askFirst} />
      <Suspense>
        <ConfirmDialog
          open={isAsking}
          onClose={() => setAsking(false)}
          onConfirm={goAhead}
          title={`¿${VERBS[channel]} de todos modos?`}
          description={`${permission?.reason ?? 'Aún no se sabe si puedes contactarlo ahora.'}${opening}`}
          confirmLabel={`${VERBS[channel]} ahora`}
        />
      </Suspense>
    </>
  );
}
