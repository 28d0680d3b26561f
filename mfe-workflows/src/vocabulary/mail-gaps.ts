import type { Integration } from '@leadflow/contracts/connections/integrations';
import { repliesProblem } from '@leadflow/contracts/mailboxes/settings';

/** An address would not fit in a card's badge. */
function cannot({ length }: Integration[]): string {
  return length === 1 ? 'Un buzón no puede' : `${length} buzones no pueden`;
}

/** Any mailbox may come to send a step, since that depends on each lead's owner. */
export function findMailGaps(integrations: Integration[]): string[] {
  const mailboxes = integrations.filter(({ provider }) => provider === 'smtp');
  if (mailboxes.length === 0) return ['Falta conectar el correo'];

  const stopped = mailboxes.filter(({ status }) => status === 'revoked');
  const unread = mailboxes.filter(
    (mailbox) => mailbox.status !== 'revoked' && repliesProblem(mailbox) !== null,
  );
  const gaps = [
    stopped.length > 0 && `${cannot(stopped)} enviar`,
    unread.length > 0 && `${cannot(unread)} leer respuestas`,
    mailboxes.every(({ user_id }) => user_id !== null) && 'Falta el buzón de la empresa',
  ];
  return gaps.filter((gap) => gap !== false);
}
