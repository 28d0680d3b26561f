import {
  type ConnectResponse,
  CRM_PROVIDERS,
  type Integration,
  PROVIDER_NAMES,
} from '@leadflow/contracts/connections/integrations';
import { KEY_PROVIDERS } from '@leadflow/contracts/sources/sources';
import { usePermission } from '@leadflow/shared-auth';
import { Alert, bareList, Button, Stack, Text, toast } from '@leadflow/shared-ui';
import { CodeBlock, QueryState, Section } from '@leadflow/shared-ui/app';
import { Dialog } from '@leadflow/shared-ui/overlays';
import { KeyRound } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { styled } from 'styled-components';

import { CopyButton } from '../copy-button';
import { useIntegrations } from '../use-integrations';
import { ConnectDialog } from './connect-dialog';
import { ConnectedCard } from './connected-card';
import { ProviderCard } from './provider-card';
import { type ListedProvider, PROVIDER_CATALOG } from './provider-catalog';

const GROUPS: { title: string; description: string; providers: readonly ListedProvider[] }[] = [
  {
    title: 'CRM',
    description: 'Envía leads a mano o desde un workflow, sin duplicarlos.',
    providers: CRM_PROVIDERS,
  },
  {
    title: 'Webhooks',
    description: 'Avisan a otras herramientas, con cada evento que elijas o desde un workflow.',
    providers: ['webhook'],
  },
  {
    title: 'Fuentes de leads',
    description: 'Con tu propia clave, tus búsquedas las usan solas.',
    providers: KEY_PROVIDERS,
  },
];

const StyledGrid = styled.ul`
  ${bareList}
  display: grid;
  gap: 12px;
  grid-template-columns: repeat(auto-fill, minmax(min(290px, 100%), 1fr));
`;

interface Editing {
  provider: ListedProvider;
  existing?: Integration;
}

interface ProviderCardsProps {
  provider: ListedProvider;
  integrations: Integration[];
  onEdit: (editing: Editing) => void;
}

/** A company has one of each provider, except webhooks. */
function ProviderCards({ provider, integrations, onEdit }: ProviderCardsProps): ReactElement {
  const canManage = usePermission('manage_company');
  const connected = integrations.filter((integration) => integration.provider === provider);
  const name = PROVIDER_NAMES[provider];
  return (
    <>
      {connected.map((existing) => (
        <ConnectedCard
          key={existing.id}
          provider={provider}
          integration={existing}
          onEdit={() => onEdit({ provider, existing })}
        />
      ))}
      {(connected.length === 0 || provider === 'webhook') && (
        <ProviderCard
          icon={PROVIDER_CATALOG[provider].icon}
          title={connected.length === 0 ? name : 'Otro webhook'}
          actions={
            <Button
              size="sm"
              aria-label={`Conectar ${name}`}
              disabled={!canManage}
              onClick={() => onEdit({ provider })}
            >
              Conectar
            </Button>
          }
        >
          <Text size="sm" tone="muted">
            {PROVIDER_CATALOG[provider].purpose}
          </Text>
        </ProviderCard>
      )}
    </>
  );
}

export function Connections(): ReactElement {
  const query = useIntegrations();
  const canManage = usePermission('manage_company');
  const [editing, setEditing] = useState<Editing | null>(null);
  const [signingSecret, setSigningSecret] = useState<string>();

  function finish({ message, signing_secret }: ConnectResponse): void {
    toast.success(message);
    setEditing(null);
    setSigningSecret(signing_secret);
  }

  return (
    <Stack gap={28}>
      {!canManage && (
        <Alert>Solo un propietario o administrador puede cambiar las integraciones.</Alert>
      )}
      <QueryState query={query} errorTitle="No se pudieron cargar las integraciones">
        {(integrations) =>
          GROUPS.map(({ title, description, providers }) => (
            <Section key={title} title={title} description={description}>
              <StyledGrid>
                {providers.map((provider) => (
                  <ProviderCards
                    key={provider}
                    provider={provider}
                    integrations={integrations}
                    onEdit={setEditing}
                  />
                ))}
              </StyledGrid>
            </Section>
          ))
        }
      </QueryState>
      {editing && (
        <ConnectDialog {...editing} onConnected={finish} onClose={() => setEditing(null)} />
      )}
      {signingSecret && (
        <Dialog
          open
          onClose={() => setSigningSecret(undefined)}
          icon={KeyRound}
          title="Guarda el secreto de firma"
          description="Con él, tu servicio puede comprobar que cada llamada viene de aquí (Standard Webhooks). No volverá a mostrarse."
          footer={
            <>
              <Button onClick={() => setSigningSecret(undefined)}>Ya lo guardé</Button>
              <CopyButton text={signingSecret} done="Secreto copiado">
                Copiar
              </CopyButton>
            </>
          }
        >
          <CodeBlock label="Secreto de firma">{signingSecret}</CodeBlock>
        </Dialog>
      )}
    </Stack>
  );
}
