import type { LeadDetail } from '@leadflow/contracts/leads/lead';
import type { WritingSetup } from '@leadflow/contracts/mailboxes/conversation';
import type { LeadMail } from '@leadflow/contracts/mailboxes/lead-mail';
import { Alert, Stack, Text, TextLink } from '@leadflow/shared-ui';
import type { ReactElement } from 'react';
import { INTEGRATIONS_PATH } from '../../integrations/use-integrations';
import { mailLink } from '../panel/contact-links';

export interface MailEnvelopeProps {
  lead: LeadDetail;
  answered: LeadMail | undefined;
  sender: WritingSetup['sender'] | undefined;
}

/** Who a mail is from and to, and what it answers. */
export function MailEnvelope({ lead, answered, sender }: MailEnvelopeProps): ReactElement {
  const isFromAnother =
    answered?.direction === 'in' && answered.from_address !== lead.email?.toLowerCase();
  return (
    <Stack gap={2}>
      {sender && (
        <Text size="sm" tone="muted">
          De: {sender.name} · {sender.address}
        </Text>
      )}
      <Text size="sm" tone="muted">
        Para: {lead.email}
      </Text>
      {answered && (
        <Text size="sm" tone="muted">
          En respuesta a «{answered.subject}»
        </Text>
      )}
      {isFromAnother && (
        <Text size="sm" tone="warning">
          Ese correo llegó de {answered.from_address}, pero tu respuesta irá a la dirección del
          lead.{' '}
          <TextLink href={mailLink(answered.from_address)}>Escríbele desde tu correo</TextLink>.
        </Text>
      )}
      {sender === null && (
        <Alert tone="warning">
          Para enviarlo desde aquí, <TextLink to={INTEGRATIONS_PATH}>conecta tu buzón</TextLink>.
        </Alert>
      )}
    </Stack>
  );
}
