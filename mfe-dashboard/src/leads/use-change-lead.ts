import type {
  BoardStage,
  LeadChange,
  LeadDetail,
  LeadPage,
  LeadSummary,
} from '@leadflow/contracts/leads/lead';
import { refreshTables, retryIdempotent } from '@leadflow/shared-auth';
import {
  type InfiniteData,
  useMutation,
  type UseMutationResult,
  useQueryClient,
} from '@tanstack/react-query';
import { reportFailure } from '../report-failure';

import { changeLeads } from './change-leads';

export interface LeadChangeRequest {
  id: string;
  change: LeadChange;
}

const MUTATION_KEY = ['change-lead'];

function preview<Lead extends LeadSummary>(lead: Lead, change: LeadChange): Lead {
  switch (change.action) {
    case 'stage': {
      const { action: _action, value: stage, ...closing } = change;
      return { ...lead, ...closing, stage };
    }
    case 'owner':
      return { ...lead, owner_id: change.value };
    case 'add_tag':
      return { ...lead, tags: [...new Set([...lead.tags, change.value])] };
    case 'remove_tag':
      return { ...lead, tags: lead.tags.filter((tag) => tag !== change.value) };
    default:
      return lead;
  }
}

/** A card that changes stage goes to the top. The totals wait for the server. */
function previewBoard(board: BoardStage[], id: string, change: LeadChange): BoardStage[] {
  const before = board.flatMap(({ leads }) => leads).find((lead) => lead.id === id);
  if (!before) return board;
  const after = preview(before, change);

  return board.map((column) => {
    const { stage, count, leads } = column;
    if (before.stage === after.stage) {
      return { ...column, leads: leads.map((lead) => (lead === before ? after : lead)) };
    }
    if (stage === after.stage) return { ...column, count: count + 1, leads: [after, ...leads] };
    if (stage !== before.stage) return column;
    return { ...column, count: count - 1, leads: leads.filter((lead) => lead !== before) };
  });
}

/** Changes one lead. The list, the board and the panel show it at once, and go back if it is refused. */
export function useChangeLead(): UseMutationResult<unknown, Error, LeadChangeRequest> {
  const queryClient = useQueryClient();

  return useMutation({
    mutationKey: MUTATION_KEY,
    // Quick changes reach the server in the order they were made.
    scope: { id: 'change-lead' },
    retry: retryIdempotent,
    mutationFn: ({ id, change }: LeadChangeRequest) => changeLeads({ ids: [id] }, change),
    onMutate({ id, change }) {
      void queryClient.cancelQueries({ queryKey: ['lead', id] });
      queryClient.setQueryData<LeadDetail | null>(
        ['lead', id],
        (lead) => lead && preview(lead, change),
      );
      void queryClient.cancelQueries({ queryKey: ['lead-board'] });
      queryClient.setQueriesData<BoardStage[]>(
        { queryKey: ['lead-board'] },
        (board) => board && previewBoard(board, id, change),
      );
      queryClient.setQueriesData<InfiniteData<LeadPage>>(
        { queryKey: ['lead-list'] },
        (list) =>
          list && {
            ...list,
            pages: list.pages.map((page) => ({
              ...page,
              leads: page.leads.map((lead) => (lead.id === id ? preview(lead, change) : lead)),
            })),
          },
      );
    },
    onError: reportFailure('Error actualizando el lead'),
    onSettled() {
      // Refetching before the last change is sent would undo its preview.
      if (queryClient.isMutating({ mutationKey: MUTATION_KEY }) === 1) {
        void refreshTables('leads', 'lead_events');
      }
    },
  });
}
