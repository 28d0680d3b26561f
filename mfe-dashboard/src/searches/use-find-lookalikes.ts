import type { LeadFilter } from '@leadflow/contracts/leads/filter';
import type { Lookalikes } from '@leadflow/contracts/search/lookalikes';
import { callFunction } from '@leadflow/shared-auth';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { reportFailure } from '../report-failure';

/** What the search form finds in the history's state. */
export interface LookalikeState {
  lookalikes?: Lookalikes;
}

/** Opens the search form with what some leads share. With no filter, those are the won ones. */
export function useFindLookalikes(): UseMutationResult<Lookalikes, Error, { filter?: LeadFilter }> {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: (body) => callFunction<Lookalikes>('search-lookalikes', { body }),
    onSuccess(lookalikes) {
      const state: LookalikeState = { lookalikes };
      void navigate('/dashboard/busquedas', { state });
    },
    onError: reportFailure('No pudimos buscar parecidos'),
  });
}
