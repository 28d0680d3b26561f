import type { Lead } from '../../leads/store/read-leads';
import type { Batch } from '../batch/batch';
import type { Run } from '../run';

interface EarlierMail {
  address: string;
  execution_id: string;
  event_key: string;
  completed_at: string | null;
}

/** By address, the runs of the workflow that have written to it, in that order. */
async function readWriters({ sql, workflow, leads }: Batch): Promise<Map<string, EarlierMail[]>> {
  // `offset 0` keeps each step to its own index, whatever the statistics say of the company.
  const mails = await sql.query<EarlierMail>(
    `select wanted as address, mail.execution_id, run.event_key, run.completed_at
     from unnest($3::text[]) as wanted,
       lateral (
         select id from public.leads
         where company_id = $1 and email is not null
           and left(lower(email), 320) = left(lower(wanted), 320)
         offset 0
       ) as lead,
       lateral (
         select id, workflow_id, event_key, completed_at from public.workflow_executions
         where lead_id = lead.id offset 0
       ) as run,
       lateral (
         select id, execution_id, provider, status, created_at from public.integration_deliveries
         where execution_id = run.id offset 0
       ) as mail
     where run.workflow_id = $2 and mail.provider = 'smtp'
       and mail.status not in ('skipped', 'failed')
     order by mail.created_at, mail.id`,
    [
      workflow.companyId,
      workflow.id,
      [...new Set(leads.flatMap(({ email }) => email?.toLowerCase() ?? []))],
    ],
  );
  const writers = new Map<string, EarlierMail[]>();
  for (const mail of mails) writers.set(mail.address, [...(writers.get(mail.address) ?? []), mail]);
  return writers;
}

/** Only a schedule or a person can ask for a later round. */
function isSameRound(run: Run, { event_key, completed_at }: EarlierMail): boolean {
  return (
    !['schedule', 'manual'].includes(run.trigger_type) ||
    event_key === run.event_key ||
    completed_at === null ||
    new Date(completed_at) > new Date(run.started_at)
  );
}

/**
 * Whether the run may write to its lead's address. The first run of a workflow to do so keeps it,
 * so a thread never changes hands. A company's batches run one at a time, so two cannot both win.
 */
export async function claimAddress(batch: Batch, run: Run, { email }: Lead): Promise<boolean> {
  if (!email) return true;
  const address = email.toLowerCase();
  const writers = await batch.once('writers', () => readWriters(batch));
  const earlier = writers.get(address) ?? [];
  const first = earlier.find((mail) => isSameRound(run, mail));
  if (first) return first.execution_id === run.id;

  const claim = { address, execution_id: run.id, event_key: run.event_key, completed_at: null };
  writers.set(address, [...earlier, claim]);
  return true;
}
