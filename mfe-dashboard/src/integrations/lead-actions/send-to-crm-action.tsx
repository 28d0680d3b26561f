import { isCrmProvider } from '@leadflow/contracts/connections/integrations';
import { useFeature } from '@leadflow/shared-auth';
import { Button, formatCount, LinkButton, toast } from '@leadflow/shared-ui';
import { EmptyState } from '@leadflow/shared-ui/app';
import { CloudUpload, Plug } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';

import { INTEGRATIONS_PATH, useIntegrations } from '../use-integrations';
import { ChoiceDialog, type LeadActionProps } from './choice-dialog';
import { useSendLeads } from './use-lead-actions';

function SendToCrmDialog({
  target,
  count,
  onClose,
}: LeadActionProps & { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const { data, error, refetch } = useIntegrations();
  const options = data
    ?.filter(
      ({ provider, status }) =>
        status === 'connected' && (isCrmProvider(provider) || provider === 'webhook'),
    )
    .map(({ id, name, provider }) => ({
      value: id,
      label: name,
      description:
        provider === 'webhook'
          ? 'Webhook: una llamada por lead'
          : 'Completa los que ya existan, sin pisar lo escrito allí',
    }));

  function report(queued: number): void {
    const action = {
      label: 'Ver registro',
      onClick: () => void navigate(`${INTEGRATIONS_PATH}?tab=registro`),
    };
    if (queued > 0) toast.success(`Enviando ${formatCount(queued, 'lead', 'leads')}`, { action });
    else {
      toast.info('No hay nada que enviar', { description: 'Son de ejemplo o ya están en camino.' });
    }
  }

  return (
    <ChoiceDialog
      title={`Enviar ${formatCount(count, 'lead', 'leads')}`}
      description="Los leads de ejemplo y los de tu lista de supresión no se envían."
      choiceLabel="Destino"
      confirmLabel="Enviar"
      choices={{ data: options, error, refetch }}
      empty={
        <EmptyState
          icon={Plug}
          title="No hay ningún CRM conectado"
          description="Conecta HubSpot, Salesforce, Pipedrive o un webhook."
          action={<LinkButton to={INTEGRATIONS_PATH}>Ir a Integraciones</LinkButton>}
        />
      }
      action={useSendLeads(target)}
      onDone={report}
      onClose={onClose}
    />
  );
}

export function SendToCrmAction(props: LeadActionProps): ReactElement | null {
  const [isOpen, setIsOpen] = useState(false);
  if (!useFeature('integraciones')) return null;

  return (
    <>
      <Button size="sm" icon={CloudUpload} onClick={() => setIsOpen(true)}>
        Enviar al CRM
      </Button>
      {isOpen && <SendToCrmDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}
