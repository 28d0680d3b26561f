import type { LeadFilter } from '@leadflow/contracts/leads/filter';
import type { ContactQuote } from '@leadflow/contracts/search/contact-searches';
import { errorMessage } from '@leadflow/shared-auth';
import { Alert, Button, formatCount, Stack, Text } from '@leadflow/shared-ui';
import { QueryState, SkeletonList } from '@leadflow/shared-ui/app';
import { Dialog } from '@leadflow/shared-ui/overlays';
import { UserRoundSearch } from 'lucide-react';
import { type ReactElement, useState } from 'react';

import { useSourceHealth } from '../../health/use-health';
import { useContactQuote, useStartContactSearch } from './contact-queries';
import { ContactSearchDialog } from './contact-search-dialog';

export interface FindContactsActionProps {
  /** A lead, a selection, or a whole filter. */
  target: LeadFilter;
  size?: 'sm' | 'md';
  /** False hides the button, and leaves open the receipt of the search that made it needless. */
  isOffered?: boolean;
}

interface QuoteDialogProps {
  target: LeadFilter;
  onStarted: (id: string) => void;
  onClose: () => void;
}

function describeSources(readsWebsites: boolean): string {
  const websites = readsWebsites ? ', en el sitio web de cada empresa' : '';
  return `Miramos en tus directorios, en los datos abiertos${websites} y, con tu cuota, en los proveedores que hayas conectado.`;
}

function describeCost({ chargeable, balance }: ContactQuote): string {
  if (chargeable === 0 || balance === null) return 'No gasta créditos.';
  const free = formatCount(chargeable, 'lead que llegó gratis', 'leads que llegaron gratis');
  if (balance === 0) return `No tienes créditos, así que no buscaremos para ${free}.`;
  const most = formatCount(Math.min(chargeable, balance), 'crédito', 'créditos');
  return `Cuesta como máximo ${most}: uno por cada lead que llegó gratis, y solo si le encontramos un correo o un teléfono.`;
}

function Quote({ quote }: { quote: ContactQuote }): ReactElement {
  if (quote.leads === 0) {
    return (
      <Text>No hay nada que buscar: ya tienen correo y teléfono, o no se pueden contactar.</Text>
    );
  }
  return (
    <Stack gap={4}>
      <Text weight="medium">
        Falta el correo o el teléfono de {formatCount(quote.leads, 'lead', 'leads')}.
      </Text>
      <Text>{describeCost(quote)}</Text>
    </Stack>
  );
}

function QuoteDialog({ target, onStarted, onClose }: QuoteDialogProps): ReactElement {
  const quote = useContactQuote(target);
  const start = useStartContactSearch();
  const health = useSourceHealth();

  return (
    <Dialog
      open
      onClose={onClose}
      title="Buscar contactos"
      description={describeSources(health.data?.reads_websites !== false)}
      footer={
        <>
          <Button onClick={onClose}>Cancelar</Button>
          <Button
            variant="primary"
            disabled={!quote.data?.leads}
            loading={start.isPending}
            onClick={() => start.mutate(target, { onSuccess: ({ id }) => onStarted(id) })}
          >
            Buscar
          </Button>
        </>
      }
    >
      <Stack>
        <QueryState query={quote} skeleton={<SkeletonList rows={1} />}>
          {(data) => <Quote quote={data} />}
        </QueryState>
        {start.error && <Alert tone="danger">{errorMessage(start.error)}</Alert>}
      </Stack>
    </Dialog>
  );
}

export function FindContactsAction({
  target,
  size,
  isOffered = true,
}: FindContactsActionProps): ReactElement {
  const [shown, setShown] = useState<'quote' | { id: string } | null>(null);
  const close = (): void => setShown(null);

  return (
    <>
      {isOffered && (
        <Button size={size} icon={UserRoundSearch} onClick={() => setShown('quote')}>
          Buscar contactos
        </Button>
      )}
      {shown === 'quote' ? (
        <QuoteDialog target={target} onStarted={(id) => setShown({ id })} onClose={close} />
      ) : (
        shown && <ContactSearchDialog id={shown.id} onClose={close} />
      )}
    </>
  );
}
