import type { Integration } from '@leadflow/contracts/connections/integrations';
import { useAccount, usePermission } from '@leadflow/shared-auth';
import { bareList, Button, formatList, Grid, Stack, Text } from '@leadflow/shared-ui';
import { QueryState, Section } from '@leadflow/shared-ui/app';
import { Mail } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { styled } from 'styled-components';

import { useMembers } from '../../leads/use-members';
import { ProviderCard } from '../connections/provider-card';
import { useIntegrations } from '../use-integrations';
import { MailboxCard } from './mailbox-card';
import { MailboxDialog } from './mailbox-dialog';
import { SignInButtons } from './sign-in-buttons';
import { SignInReturn } from './sign-in-return';

const CARD_WIDTH = 380;

const StyledCards = styled.ul`
  ${bareList}
  display: grid;
  gap: 12px;
  grid-template-columns: repeat(auto-fill, minmax(min(${CARD_WIDTH}px, 100%), 1fr));
`;

interface MailboxSlotProps {
  personal: boolean;
  mailbox: Integration | undefined;
  /** What happens while there is none. */
  absence: string;
}

function MailboxSlot({ personal, mailbox, absence }: MailboxSlotProps): ReactElement {
  const canChange = usePermission(personal ? 'write' : 'manage_company');
  const [isEditing, setIsEditing] = useState(false);
  const edit = canChange ? () => setIsEditing(true) : undefined;
  const ways = (
    <>
      <SignInButtons personal={personal} />
      <Button size="sm" onClick={edit}>
        Conectar con contraseña
      </Button>
    </>
  );

  return (
    <>
      <StyledCards>
        {mailbox ? (
          <MailboxCard mailbox={mailbox} onEdit={edit} />
        ) : (
          <ProviderCard icon={Mail} title="Sin conectar" actions={canChange && ways}>
            <Text size="sm" tone="muted">
              {absence}
              {!canChange && !personal && ' Puede conectarlo un propietario o administrador.'}
            </Text>
          </ProviderCard>
        )}
      </StyledCards>
      {isEditing && (
        <MailboxDialog personal={personal} existing={mailbox} onClose={() => setIsEditing(false)} />
      )}
    </>
  );
}

function TeamMailboxes({ mailboxes }: { mailboxes: Integration[] }): ReactElement | null {
  const { user } = useAccount();
  const colleagues = useMembers().members.filter(({ id }) => id !== user.id);
  if (colleagues.length === 0) return null;

  const connected = mailboxes.filter(({ user_id }) => user_id !== null && user_id !== user.id);
  const lacking = colleagues.filter(({ id }) => !connected.some(({ user_id }) => user_id === id));
  const names = formatList(lacking.map(({ name }) => name));
  return (
    <Section
      title="Buzones del equipo"
      description={`Cada persona conecta el suyo.${names && ` Falta el de ${names}.`}`}
    >
      {connected.length > 0 && (
        <StyledCards>
          {connected.map((mailbox) => (
            <MailboxCard key={mailbox.id} mailbox={mailbox} />
          ))}
        </StyledCards>
      )}
    </Section>
  );
}

function MailboxSections({ integrations }: { integrations: Integration[] }): ReactElement {
  const { user } = useAccount();
  const mailboxes = integrations.filter(({ provider }) => provider === 'smtp');
  const shared = mailboxes.find(({ user_id }) => user_id === null);
  return (
    <>
      <Grid min={CARD_WIDTH} gap={20}>
        <Section title="Tu buzón" description="Escribe a tus leads, con tu nombre y tu firma.">
          <MailboxSlot
            personal
            mailbox={mailboxes.find(({ user_id }) => user_id === user.id)}
            absence={
              shared
                ? 'Por ahora, a tus leads les escribe el buzón de la empresa.'
                : 'Sin un buzón, tus leads no reciben correos.'
            }
          />
        </Section>
        <Section
          title="Buzón de la empresa"
          description="Escribe a los leads sin responsable, o si este no tiene buzón."
        >
          <MailboxSlot
            personal={false}
            mailbox={shared}
            absence="Sin él, un lead sin responsable no recibe correos."
          />
        </Section>
      </Grid>
      <TeamMailboxes mailboxes={mailboxes} />
    </>
  );
}

export function Mailboxes(): ReactElement {
  const query = useIntegrations();
  return (
    <Stack gap={28}>
      <SignInReturn />
      <QueryState query={query} errorTitle="No se pudieron cargar los buzones">
        {(integrations) => <MailboxSections integrations={integrations} />}
      </QueryState>
    </Stack>
  );
}
