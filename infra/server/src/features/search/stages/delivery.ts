import type { Sql } from '@leadflow/contracts/database/sql';
import { isReachable } from '@leadflow/prospecting/record/reachable';

import { keepOutMentions } from '../../leads/privacy/keep-out-mentions';
import { type Addition, addLeads, type NewLead } from '../../leads/store/add-leads';
import { lockLeads, screenLeads } from '../../leads/store/screen-leads';
import { nextCandidates, obstacleOf, removeCandidates } from '../candidates';
import { withDirectoryColumns } from '../directories/directory-columns';
import { dealLeads } from '../schedules/deal-leads';
import {
  type Commit,
  enterStage,
  hasRowsToRead,
  mostLeads,
  nextToDiscover,
  type SearchStep,
  type Tally,
  vacancies,
} from '../search-run';

const TALLY_OF_OUTCOME: Record<Addition['outcome'], keyof Tally> = {
  created: 'delivered',
  existing: 'duplicates',
  suppressed: 'excluded',
  excluded: 'excluded',
  over_limit: 'surplus',
};

/** Screened again under the lock: another search or an upload may have brought a lead meanwhile. */
async function deliverLeads(sql: Sql, { job, state }: SearchStep, leads: NewLead[]): Promise<void> {
  const { tally } = state;
  const isSample = job.is_sample;
  await lockLeads(sql, job.company_id);
  const screenings = await screenLeads(sql, job.company_id, leads, { isSample });
  const obstacles = leads.map(
    (lead, index) =>
      obstacleOf(screenings[index]) ??
      (state.onlyReachable && !isReachable(lead) ? 'unreachable' : null),
  );
  const deliverable = leads.filter((_, index) => obstacles[index] === null);
  const cleaned = await keepOutMentions(sql, job.company_id, deliverable, {
    recordOf: (lead) => lead,
  });
  const additions = await addLeads(sql, {
    companyId: job.company_id,
    userId: job.user_id,
    jobId: job.id,
    isSample,
    leads: await withDirectoryColumns(sql, job.company_id, cleaned),
    maxNew: mostLeads(state) - tally.delivered,
  });
  await dealLeads(sql, job.id, additions);
  for (const obstacle of obstacles) if (obstacle !== null) tally[obstacle] += 1;
  for (const { outcome } of additions) tally[TALLY_OF_OUTCOME[outcome]] += 1;
  tally.reachable += deliverable.filter(
    (lead, index) => additions[index]?.outcome === 'created' && isReachable(lead),
  ).length;
  tally.pooled -= leads.length;
  tally.pooledReachable = Math.max(tally.pooledReachable - leads.filter(isReachable).length, 0);
}

/** Turns candidates into leads. If some were lost on the way, it goes back for the next best. */
export async function deliver(step: SearchStep): Promise<Commit | null> {
  const { job, state, settings } = step;
  const candidates = await nextCandidates(step, settings.batchSize);
  if (candidates.length === 0) {
    const hasMore = hasRowsToRead(state) || nextToDiscover(state) !== undefined;
    return enterStage(state, hasMore && vacancies(state) > 0 ? 'Descubrimiento' : null);
  }
  return async (sql) => {
    await deliverLeads(
      sql,
      step,
      candidates.map(({ lead }) => lead),
    );
    await removeCandidates(
      sql,
      job.id,
      candidates.map(({ position }) => position),
    );
  };
}
