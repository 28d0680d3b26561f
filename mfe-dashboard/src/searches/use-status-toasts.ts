import { formatCount, toast } from '@leadflow/shared-ui';
import { useEffect, useRef } from 'react';
import { type Search, searchLink, wasCancelled } from './search';
import { useSearchPage } from './search-queries';

function announce(search: Search): void {
  const { status, search_number: number, leads_found: found, receipt } = search;
  const id = searchLink(search.id);
  if (status === 'processing') {
    toast.info(`Procesando la búsqueda #${number}`, {
      id,
      description: 'Te avisaremos cuando termine.',
    });
  } else if (status === 'completed') {
    const leads = formatCount(found, 'lead encontrado', 'leads encontrados');
    const description =
      found > 0 ? `${leads}. Revisa la sección Leads.` : receipt?.shortfall?.message;
    toast.success(`Búsqueda #${number} completada`, { id, description });
  } else if (status === 'failed' && !wasCancelled(search)) {
    const description = search.error_message ?? 'Error desconocido';
    toast.error(`La búsqueda #${number} falló`, { id, description });
  }
}

/** Announces the team's searches as their status changes, and not as the page finds them. */
export function useStatusToasts(): void {
  const { data, isFetching, isFetchedAfterMount } = useSearchPage();
  // A list kept from an earlier visit would make old news look new.
  const searches = isFetching && !isFetchedAfterMount ? undefined : data?.searches;
  const statuses = useRef<Map<string, string> | null>(null);

  useEffect(() => {
    if (!searches) return;
    const known = statuses.current;
    statuses.current = new Map(searches.map(({ id, status }) => [id, status]));
    for (const search of searches) {
      if (known && known.get(search.id) !== search.status) announce(search);
    }
  }, [searches]);
}
