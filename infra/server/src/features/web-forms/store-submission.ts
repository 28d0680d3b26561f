import type { Sql } from '@leadflow/contracts/database/sql';
import { FORM_SOURCE } from '@leadflow/contracts/leads/web-forms';
import { typed } from '@leadflow/runtime/database/typed';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import { defineQueue } from '../../platform/queue/queue';
import { givenFields } from '../leads/edits/lead-input';
import { readInput } from '../leads/edits/read-input';
import { storeLead } from '../leads/edits/save-lead';
import { addNoteOnce } from '../leads/edits/save-work';
import { findSuppressed } from '../leads/privacy/find-suppressed';
import { loadLeadIndex } from '../leads/store/key-holders';
import { byMailboxOnly, identityOf } from '../leads/store/lead-identity';
import { lockLeads } from '../leads/store/screen-leads';
import { announce } from './announce';
import { askToConfirm } from './confirmation';
import { unlessRefused } from './unless-refused';

const QUEUE = 'form-submission';

const submissionSchema = z.object({
  id: z.guid(),
  companyId: z.guid(),
  formName: z.string(),
  consentText: z.string(),
  email: z.string(),
  answers: z.record(z.string(), z.string()),
  sentAt: z.string(),
  mayMail: z.boolean(),
});

type Submission = z.infer<typeof submissionSchema>;

/** The lead that the visitor is, created or with its blanks filled. None for a suppressed one. */
async function placeLead(sql: Sql, submission: Submission): Promise<string | undefined> {
  const { companyId, answers, formName } = submission;
  const given = givenFields(answers);
  const record = await readInput(sql, companyId, given, FORM_SOURCE);
  if ((await findSuppressed(sql, companyId, [record])).size > 0) return undefined;

  // Anyone can type a lead's name or phone, and would then put their own address on that lead.
  const identity = byMailboxOnly(identityOf(record, false));
  const knownId = (await loadLeadIndex(sql, companyId, [identity])).find(identity);
  if (knownId) {
    const known = await typed(sql)
      .selectFrom('leads')
      .select(['email', 'legal_basis'])
      .where('id', '=', knownId)
      .executeTakeFirstOrThrow();
    // An unconfirmed address must not inherit the lead's permission to be written to.
    if (known.email === null && known.legal_basis !== 'legitimate_interest') return knownId;
  }

  const save = async (): Promise<string> => {
    const input = { ...given, tags: [formName] };
    const options = { source: FORM_SOURCE, fillOnly: true, matchesOnlyByMailbox: true };
    return (await storeLead(sql, { companyId, userId: null }, input, options)).lead.id;
  };
  return knownId ? ((await unlessRefused(sql, save)) ?? knownId) : save();
}

async function storeSubmission(
  context: ServerContext,
  sql: Sql,
  submission: Submission,
): Promise<void> {
  const { id, companyId, formName, consentText, email, answers, sentAt } = submission;
  await lockLeads(sql, companyId);
  const company = await typed(sql)
    .selectFrom('companies')
    .select('name')
    .where('id', '=', companyId)
    .executeTakeFirst();
  const lastDay = await sql.query<{ is_same: boolean; is_mailed: boolean }>(
    `select is_mailed, (form_name, consent_text, answers) = ($4, $5, $6::jsonb) as is_same
     from public.form_submissions
     where company_id = $1 and email = $2 and created_at > $3::timestamptz - interval '1 day'`,
    [companyId, email, sentAt, formName, consentText, answers],
  );
  // A double click, a reload and this job's second run all end here.
  if (!company || lastDay.some(({ is_same }) => is_same)) return;

  const leadId = await placeLead(sql, submission);
  if (!leadId) return;
  const isMailed = submission.mayMail && !lastDay.some(({ is_mailed }) => is_mailed);
  await sql.query(
    `insert into public.form_submissions (
       id, company_id, lead_id, form_name, email, answers, consent_text, is_mailed, created_at
     )
     values ($1, $2, $3, $4, $5, $6::jsonb, $7, $8, $9)`,
    [id, companyId, leadId, formName, email, answers, consentText, isMailed, sentAt],
  );
  const note = answers.message && `Escrito en el formulario «${formName}»:\n${answers.message}`;
  await addNoteOnce(sql, { companyId, userId: null }, leadId, note);
  const summary = `Envió el formulario «${formName}» como ${email} y aceptó: «${consentText}»`;
  await announce(sql, 'form_submitted', { id, companyId, leadId }, summary);
  if (isMailed) {
    await askToConfirm(context, sql, { id, email, companyId, companyName: company.name });
  }
}

/** Sealed, since a job's row outlasts a person's erasure. */
export async function enqueueSubmission(
  context: ServerContext,
  submission: Submission,
): Promise<void> {
  const sealed = context.secrets.seal(JSON.stringify(submission), QUEUE);
  await context.queue.enqueue(QUEUE, { companyId: submission.companyId, sealed });
}

export const submissionQueue = defineQueue({
  name: QUEUE,
  schema: z.object({ sealed: z.string() }),
  // One may wait for its company's upload to release the leads. They are stored in order.
  concurrency: 4,
  isOnePerCompany: true,
  async handle(context, { sealed }): Promise<void> {
    const submission = submissionSchema.parse(JSON.parse(context.secrets.open(sealed, QUEUE)));
    await context.database.transaction((sql) => storeSubmission(context, sql, submission));
  },
});
