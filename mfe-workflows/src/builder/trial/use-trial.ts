import type { LeadSummary } from '@leadflow/contracts/leads/lead';
import type { WorkflowDefinition } from '@leadflow/contracts/workflows';
import type { WorkflowTrial } from '@leadflow/contracts/workflows/runs';
import { callDatabase, callFunction } from '@leadflow/shared-auth';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';

const CANDIDATES_SHOWN = 20;

export type Candidate = Pick<
  LeadSummary,
  'id' | 'full_name' | 'company_name' | 'email' | 'is_sample'
>;

export function candidateLabel({ full_name, company_name, is_sample }: Candidate): string {
  return (
    [full_name, company_name, is_sample && 'Ejemplo'].filter(Boolean).join(' · ') || 'Sin nombre'
  );
}

export function useCandidates(text: string): UseQueryResult<Candidate[]> {
  return useQuery({
    queryKey: ['mfe-workflows', 'candidates', text],
    async queryFn() {
      const page = await callDatabase((database) =>
        database.rpc('list_leads', {
          filter: text.trim() ? { text: text.slice(0, 200) } : {},
          page_size: CANDIDATES_SHOWN,
        }),
      );
      return (page as unknown as { leads: Candidate[] }).leads;
    },
    placeholderData: keepPreviousData,
    meta: { tables: ['leads'] },
  });
}

export function useTrial(
  workflow: WorkflowDefinition,
  leadId: string,
): UseQueryResult<WorkflowTrial> {
  return useQuery({
    queryKey: ['mfe-workflows', 'trial', workflow, leadId],
    queryFn: () =>
      callFunction<WorkflowTrial>('workflow-trial', { body: { workflow, lead_id: leadId } }),
    // It depends on the hour, the lead and the integrations.
    gcTime: 0,
  });
}
