import type { LeadFilter } from '@leadflow/contracts/leads/filter';
import type { ListedLead } from '@leadflow/contracts/leads/lead';
import {
  Button,
  EmptyState,
  ErrorState,
  formatCount,
  formatNumber,
  LinkButton,
  media,
  truncated,
} from '@leadflow/shared-ui';
import { DataTable, LoadMore } from '@leadflow/shared-ui/app';
import { Search, SearchX, Users } from 'lucide-react';
import { type CSSProperties, type ReactElement, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';

import { BulkBar } from '../bulk/bulk-bar';
import { NAME_COLUMN, sortAfterClick } from '../columns/lead-columns';
import type { LeadColumns } from '../columns/use-lead-columns';
import { leadName } from '../describe-lead';
import { useLeadList } from './list-queries';
import { PHONE_COLUMNS } from './phone-columns';
import { useListAddress } from './use-list-address';
import { useSelection } from './use-selection';

const CHECKBOX_COLUMN_WIDTH = 32;

/** Rows of one line, in columns that keep their width whatever a row holds. */
const StyledList = styled.div`
  ${media.desktop} {
    [role='group']:has(> table) {
      max-height: max(420px, 100dvh - 292px);
    }
    && table {
      min-width: var(--columns-width);
      table-layout: fixed;
    }
    && :is(th, td):not(:first-child) {
      padding: 0 10px;
    }
    && td {
      height: 39px;
      padding-block: 0;
    }
    td > button {
      display: flex;
    }
    th,
    th > button > span {
      ${truncated}
    }
  }

  ${media.mobile} {
    && tbody tr {
      flex-wrap: nowrap;
      padding: 8px 10px 8px 14px;
    }
    td > button {
      display: flex;
    }
  }
`;

const NO_LEADS: ListedLead[] = [];

function NoLeads(): ReactElement {
  const { filter, clearFilter } = useListAddress();

  return Object.keys(filter).length > 0 ? (
    <EmptyState
      icon={SearchX}
      title="Ningún lead coincide"
      description="Prueba con otras palabras o quita algún filtro."
      action={<Button onClick={clearFilter}>Ver todos los leads</Button>}
    />
  ) : (
    <EmptyState
      icon={Users}
      title="Aún no tienes leads"
      description="Describe a tu cliente ideal en una búsqueda, o sube tu propia lista."
      action={
        <LinkButton to="/dashboard/busquedas" icon={Search}>
          Crear una búsqueda
        </LinkButton>
      }
    />
  );
}

export interface LeadListProps {
  filter: LeadFilter;
  /** How many leads the filter has, once counted. */
  total: number | undefined;
  /** Missing on a phone, whose rows have a shape of their own. */
  columns: LeadColumns | undefined;
  onLoaded: (leads: ListedLead[]) => void;
}

export function LeadList({ filter, total, columns, onLoaded }: LeadListProps): ReactElement {
  const { sort, setSort, openLeadId, openLead } = useListAddress();
  const sample = filter.is_sample ?? false;
  const list = useLeadList(filter, sort);
  const frame = useRef<HTMLDivElement>(null);
  const leads = list.data ?? NO_LEADS;
  const loadedIds = leads.map(({ id }) => id);
  const selection = useSelection(filter, loadedIds, total ?? 0);

  useEffect(() => onLoaded(leads), [leads, onLoaded]);

  // A live refresh cancels a page that is on its way, so the wish for it lasts until it arrives.
  // Stepping through the panel also carries on into the next page.
  const { hasNextPage, fetchNextPage } = list;
  const lastId = loadedIds.at(-1);
  const [wantedAfterId, setWantedAfterId] = useState<string>();
  const isPastWanted = wantedAfterId !== undefined && wantedAfterId !== lastId;
  if (isPastWanted) setWantedAfterId(undefined);
  const wantsMore = hasNextPage && (wantedAfterId === lastId || openLeadId === lastId);
  const canFetch = !list.isFetching && !list.isError;
  useEffect(() => {
    if (wantsMore && canFetch) void fetchNextPage();
  }, [wantsMore, canFetch, fetchNextPage]);

  const summary =
    total === undefined || list.isPlaceholderData
      ? undefined
      : `${formatNumber(leads.length)} de ${formatCount(total, 'lead', 'leads')}`;

  const openPlace = loadedIds.indexOf(openLeadId ?? '');
  useEffect(() => {
    const rows = frame.current?.querySelectorAll('tbody tr > :first-child');
    rows?.[openPlace]?.scrollIntoView({ block: 'nearest' });
  }, [openPlace]);

  const shown = columns?.shown ?? [];
  const width = shown.reduce((sum, column) => sum + column.width, CHECKBOX_COLUMN_WIDTH);
  const sized = shown.map((column) =>
    column.id === columns?.flexibleId ? { ...column, width: undefined } : column,
  );

  return (
    <>
      {list.isError && (
        <ErrorState
          title="Error cargando los leads"
          error={list.error}
          onRetry={() => void list.refetch()}
        />
      )}
      {(list.data || !list.isError) && (
        <StyledList ref={frame} style={{ '--columns-width': `${width}px` } as CSSProperties}>
          <DataTable
            label={sample ? 'Leads de ejemplo' : 'Leads'}
            columns={columns ? sized : PHONE_COLUMNS}
            rows={leads}
            getRowId={({ id }) => id}
            loading={list.isPending}
            empty={<NoLeads />}
            sort={{ id: sort.key, direction: sort.descending ? 'desc' : 'asc' }}
            onSortChange={({ id }) =>
              setSort(sortAfterClick(shown.find((column) => column.id === id) ?? NAME_COLUMN, sort))
            }
            selection={{
              selectedIds: selection.visibleIds,
              onChange: selection.setVisibleIds,
              getLabel: leadName,
            }}
            onRowClick={({ id }) => openLead(id)}
            activeRowId={openLeadId ?? undefined}
            footer={
              leads.length > 0 && (
                <LoadMore
                  hasMore={list.hasNextPage}
                  loading={wantsMore && !list.isError}
                  onLoadMore={() =>
                    list.isError ? list.fetchNextPage() : setWantedAfterId(lastId)
                  }
                  summary={summary}
                />
              )
            }
          />
        </StyledList>
      )}
      <BulkBar selection={selection} total={total} sample={sample} />
    </>
  );
}
