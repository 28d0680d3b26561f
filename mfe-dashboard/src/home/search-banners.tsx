import { atomPerUser } from '@leadflow/shared-auth';
import {
  Alert,
  formatCount,
  formatPercent,
  LinkButton,
  ProgressBar,
  Stack,
  Text,
} from '@leadflow/shared-ui';
import { useAtom } from 'jotai';
import { Radar } from 'lucide-react';
import type { ReactElement } from 'react';

import { isActive, type Search, wasCancelled } from '../searches/search';
import { useSearchPage } from '../searches/search-queries';
import { useStatusToasts } from '../searches/use-status-toasts';

const RUNNING_SHOWN = 3;

const dismissedFailureAtom = atomPerUser<string | null>(null);

const SEARCHES_LINK = (
  <LinkButton to="/dashboard/busquedas" size="sm">
    Ver búsquedas
  </LinkButton>
);

function RunningBanner({ search }: { search: Search }): ReactElement {
  const name = `Búsqueda${search.is_sample ? ' de ejemplo' : ''} #${search.search_number}`;
  const found = formatCount(search.leads_found, 'lead encontrado', 'leads encontrados');

  return (
    <Alert
      tone="brand"
      icon={Radar}
      title={`${name} ${search.status === 'pending' ? 'en cola' : 'en curso'}`}
      action={SEARCHES_LINK}
    >
      <Stack gap={8}>
        <Text>
          {search.icp_description} · {formatPercent(search.progress)} · {found}
        </Text>
        <ProgressBar label={`Progreso: ${name}`} value={search.progress} />
      </Stack>
    </Alert>
  );
}

/** The searches under way, and the latest one if it failed. */
export function SearchBanners(): ReactElement {
  const searches = useSearchPage().data?.searches ?? [];
  const [dismissedId, setDismissedId] = useAtom(dismissedFailureAtom);
  const running = searches.filter(isActive);
  const [latest] = searches;
  const hasFailed = latest?.status === 'failed' && !wasCancelled(latest);
  useStatusToasts();

  return (
    <>
      {running.slice(0, RUNNING_SHOWN).map((search) => (
        <RunningBanner key={search.id} search={search} />
      ))}
      {hasFailed && latest.id !== dismissedId && (
        <Alert
          tone="danger"
          title={`La búsqueda #${latest.search_number} falló`}
          action={SEARCHES_LINK}
          onDismiss={() => setDismissedId(latest.id)}
        >
          {latest.error_message ?? 'Error al procesar búsqueda. Inténtalo de nuevo.'}
        </Alert>
      )}
    </>
  );
}
