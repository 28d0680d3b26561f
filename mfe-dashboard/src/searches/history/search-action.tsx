import { usePermission } from '@leadflow/shared-auth';
import { Button, type ButtonProps } from '@leadflow/shared-ui';
import { RotateCw, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { isActive, requestOf, type Search } from '../search';
import { useCancelSearch, useStartSearch } from '../search-mutations';

interface SearchActionProps extends Pick<ButtonProps, 'size' | 'variant'> {
  search: Search;
}

/** Cancels an active search, or runs an ended one again. */
export function SearchAction({ search, ...look }: SearchActionProps): ReactElement | null {
  const cancel = useCancelSearch();
  const start = useStartSearch();
  if (!usePermission('write')) return null;

  // The keys make them two buttons: a press that began on "Cancelar" must not end on "Repetir".
  return isActive(search) ? (
    <Button
      key="cancel"
      {...look}
      icon={X}
      aria-label={`Cancelar la búsqueda #${search.search_number}`}
      loading={cancel.isPending}
      onClick={() => cancel.mutate(search.id)}
    >
      Cancelar
    </Button>
  ) : (
    <Button
      key="repeat"
      {...look}
      icon={RotateCw}
      aria-label={`Repetir la búsqueda #${search.search_number}`}
      loading={start.isPending}
      onClick={() => start.mutate(requestOf(search))}
    >
      Repetir
    </Button>
  );
}
