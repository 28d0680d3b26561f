import { Badge, EmptyState, formatNumber, Row } from '@leadflow/shared-ui';
import {
  type Column,
  DataTable,
  Pager,
  QueryState,
  RelativeTime,
  Section,
  TwoLineCell,
} from '@leadflow/shared-ui/app';
import { History } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { isActive, type Search } from '../search';
import { useSearchPage } from '../search-queries';
import { SearchAction } from './search-action';
import { SearchProgress, SearchStatus } from './search-status';

interface SearchHistoryProps {
  openId: string | null;
  onOpen: (id: string) => void;
}

const COLUMNS: Column<Search>[] = [
  {
    id: 'search',
    header: 'Búsqueda',
    cell: (search) => (
      <TwoLineCell
        primary={`#${search.search_number} ${search.icp_description}`}
        secondary={search.search_string}
      />
    ),
  },
  {
    id: 'status',
    header: 'Estado',
    width: 220,
    cell: (search) =>
      isActive(search) ? (
        <SearchProgress search={search} />
      ) : (
        <Row gap={4}>
          <SearchStatus search={search} />
          {search.is_sample && <Badge tone="warning">Ejemplo</Badge>}
        </Row>
      ),
  },
  {
    id: 'leads',
    header: 'Leads',
    align: 'end',
    width: 120,
    cell: (search) => `${formatNumber(search.leads_found)} de ${formatNumber(search.target_count)}`,
  },
  {
    id: 'date',
    header: 'Fecha',
    width: 150,
    hideBelow: 'tablet',
    cell: (search) => <RelativeTime value={search.created_at} />,
  },
  {
    id: 'actions',
    header: 'Acciones',
    hideHeader: true,
    align: 'end',
    width: 130,
    cell: (search) => <SearchAction search={search} size="sm" variant="ghost" />,
  },
];

export function SearchHistory({ openId, onOpen }: SearchHistoryProps): ReactElement {
  const [boundaries, setBoundaries] = useState<number[]>([]);
  const page = useSearchPage(boundaries.at(-1));
  const empty = (
    <EmptyState
      icon={History}
      title="Aún no hay búsquedas"
      description="Describe arriba a tu cliente ideal para iniciar la primera."
    />
  );

  return (
    <Section title="Historial">
      <QueryState query={page} errorTitle="Error cargando historial de jobs">
        {({ searches, hasOlder }) => {
          const oldestNumber = searches.at(-1)?.search_number ?? 0;
          const pager = (
            <Pager
              hasPrevious={boundaries.length > 0}
              onPrevious={() => setBoundaries(boundaries.slice(0, -1))}
              hasNext={hasOlder}
              onNext={() => setBoundaries([...boundaries, oldestNumber])}
              loading={page.isPlaceholderData}
            />
          );
          return (
            <DataTable
              label="Historial de búsquedas"
              columns={COLUMNS}
              rows={searches}
              getRowId={({ id }) => id}
              activeRowId={openId ?? undefined}
              onRowClick={({ id }) => onOpen(id)}
              empty={empty}
              footer={(hasOlder || boundaries.length > 0) && pager}
            />
          );
        }}
      </QueryState>
    </Section>
  );
}
