import type { Sql } from '@leadflow/contracts/database/sql';
import type { Row } from '@leadflow/contracts/database/tables';
import { emptyCriteria } from '@leadflow/contracts/search/criteria';
import type { SearchStage } from '@leadflow/contracts/search/searches';
import type { SearchSettings } from '@leadflow/contracts/search/settings';
import { typed } from '@leadflow/runtime/database/typed';

import type { ServerContext } from '../../platform/context';
import { saveBookmarks } from './bookmarks';
import { publishProgress, recordStageTime } from './progress';
import { runStateSchema } from './run-state-schema';
import type { RunState, SearchStep, Stage } from './search-run';
import { deliver } from './stages/delivery';
import { discover } from './stages/discovery';
import { enrich } from './stages/enrichment';
import { askProviders } from './stages/providers';
import { validate } from './stages/validation';
import { stepperOfStage } from './step-size';

export const SEARCH_QUEUE = 'search-step';

export interface StepAddress {
  jobId: string;
  step: number;
}

export interface StepOptions {
  settings: SearchSettings;
  signal: AbortSignal;
  /** False to leave the search waiting after this step. */
  enqueuesNext: boolean;
}

const STAGES: Record<SearchStage, Stage> = {
  Validación: validate,
  Descubrimiento: discover,
  Enriquecimiento: enrich,
  Apollo: askProviders,
  Finalización: deliver,
};

function initialState({ weights }: SearchSettings): RunState {
  return {
    stage: 'Validación',
    stageMilliseconds: 0,
    criteria: emptyCriteria(),
    weights,
    allowance: 0,
    directories: [],
    scan: null,
    outside: [],
    skipped: [],
    tally: {
      unread: 0,
      surplus: 0,
      alreadyYours: 0,
      excluded: 0,
      duplicates: 0,
      pooled: 0,
      pooledReachable: 0,
      delivered: 0,
      reachable: 0,
      unreachable: 0,
    },
    lastPosition: 0,
    handledPosition: 0,
  };
}

/** Null when the search has ended or is past this step, as after a crash or a cancellation. */
async function loadStep(
  context: ServerContext,
  { jobId, step }: StepAddress,
  { settings, signal }: StepOptions,
): Promise<SearchStep | null> {
  if (step === 0) {
    await context.database.query(
      `with started as (
         update public.jobs set status = 'processing', current_stage = 'Validación', started_at = now()
         where id = $1 and status in ('pending', 'processing') and started_at is null
         returning id
       )
       insert into private.search_runs (job_id, step, state) select id, 0, $2::jsonb from started`,
      [jobId, initialState(settings)],
    );
  }
  const [row] = await context.database.query<Row<'jobs'> & { state: unknown }>(
    `select jobs.*, run.state
     from public.jobs join private.search_runs as run on run.job_id = jobs.id
     where jobs.id = $1 and jobs.status = 'processing' and run.step = $2`,
    [jobId, step],
  );
  return row
    ? { context, job: row, state: runStateSchema.parse(row.state), settings, signal }
    : null;
}

/** Locks the search, and moves it past this step unless something else has ended or moved it. */
async function claimStep(sql: Sql, { jobId, step }: StepAddress): Promise<boolean> {
  const active = await typed(sql)
    .selectFrom('jobs')
    .select('id')
    .where('id', '=', jobId)
    .where('status', '=', 'processing')
    .forNoKeyUpdate()
    .execute();
  if (active.length === 0) return false;
  const claimed = await sql.query(
    'update private.search_runs set step = step + 1 where job_id = $1 and step = $2 returning step',
    [jobId, step],
  );
  return claimed.length > 0;
}

/**
 * One small step of a search. Its writes, the new state and the next step's job commit together, so
 * it can be killed at any point and run any number of times.
 */
export async function runStep(
  context: ServerContext,
  address: StepAddress,
  options: StepOptions,
): Promise<void> {
  const startedAt = performance.now();
  const step = await loadStep(context, address, options);
  const stage = step?.state.stage;
  if (!step || !stage) return;
  const { job, state, settings } = step;
  const stepper = stepperOfStage(context.database, `${job.id} ${stage}`, settings.batchSize);
  step.settings = { ...settings, batchSize: stepper.size };
  const commit = await STAGES[stage](step);

  const save = async (sql: Sql): Promise<void> => {
    options.signal.throwIfAborted();
    if (!(await claimStep(sql, address))) return;
    await commit?.(sql);
    state.stageMilliseconds += performance.now() - startedAt;
    if (state.stage !== stage) await recordStageTime(sql, step, stage);
    await typed(sql)
      .updateTable('private.search_runs')
      .set({ state })
      .where('job_id', '=', address.jobId)
      .execute();
    if (state.stage === null) await saveBookmarks(sql, step);
    await publishProgress(sql, step);
    if (state.stage !== null && options.enqueuesNext) {
      const next = { companyId: job.company_id, jobId: job.id, step: address.step + 1 };
      await context.queue.enqueue(SEARCH_QUEUE, next, { sql });
    }
  };
  await stepper.run(() => context.database.transaction(save));
}
