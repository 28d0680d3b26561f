import { readWebsites } from '../../sources/websites/read-websites';
import type { SiteTally } from '../../sources/websites/site-tally';
import { SITES_AT_ONCE } from '../../sources/websites/website-reader';
import { nextCandidates } from '../candidates';
import { reviseCandidates, worthLookingUp } from '../revise-candidates';
import { type Commit, enterStage, type SearchStep } from '../search-run';

/** The second half of Enriquecimiento: what each candidate's own site says of it. */
export async function readCandidateSites(
  step: SearchStep,
  tally: SiteTally,
): Promise<Commit | null> {
  const { context, job, state, signal } = step;
  const candidates = await nextCandidates(step, SITES_AT_ONCE);
  if (candidates.length === 0) return enterStage(state, 'Apollo');

  const wanted = worthLookingUp(state, candidates);
  const records = wanted.map(({ lead }) => lead);
  const filled = await readWebsites(context, {
    companyId: job.company_id,
    searchId: job.id,
    records,
    criteria: state.criteria,
    tally,
    signal,
  });
  const commit = reviseCandidates(step, wanted.slice(0, filled.length), filled);
  if (filled.length === wanted.length) state.handledPosition = candidates.at(-1)?.position ?? 0;
  return commit;
}
