import type { Sql } from '@leadflow/contracts/database/sql';
import type { LeadFilter } from '@leadflow/contracts/leads/filter';
import {
  type ContactQuote,
  MAX_CONTACT_SEARCH_LEADS,
} from '@leadflow/contracts/search/contact-searches';
import { UNUSABLE_EMAIL } from '@leadflow/prospecting/record/lead-record';
import { typed } from '@leadflow/runtime/database/typed';

import type { ServerContext } from '../../../platform/context';
import { HttpError } from '../../../platform/http/http-error';
import { findUnpaid } from '../../leads/store/unpaid-leads';
import { readBalance } from './balance';
import { CONTACT_QUEUE, contactReceiptOf, newRun } from './contact-run';

const MAX_ACTIVE = 10;

export interface ContactSearchRequest {
  companyId: string;
  userId: string | null;
  filter: LeadFilter;
}

/** The filter's real leads that lack a valid email or phone, and that may be contacted. */
async function leadsInNeed(sql: Sql, companyId: string, filter: LeadFilter): Promise<string[]> {
  const rows = await sql.query<{ id: string }>(
    `select id from public.leads
     where id = any (array(select private.filtered_lead_ids($1, $2::jsonb)))
       and not is_sample
       and (email is null or phone is null or flags && private.text_array($3::jsonb))
       and 'unsubscribed' <> all (flags) and not private.is_lead_suppressed(leads)
     limit $4`,
    [companyId, filter, [...UNUSABLE_EMAIL, 'invalid_phone'], MAX_CONTACT_SEARCH_LEADS + 1],
  );
  if (rows.length > MAX_CONTACT_SEARCH_LEADS) {
    const most = MAX_CONTACT_SEARCH_LEADS.toLocaleString('es');
    const message = `Puedes buscar los contactos de hasta ${most} leads a la vez. Acota el filtro.`;
    throw new HttpError(400, 'too_many_leads', message);
  }
  return rows.map(({ id }) => id);
}

export async function quoteContactSearch(
  sql: Sql,
  { companyId, filter }: Omit<ContactSearchRequest, 'userId'>,
): Promise<ContactQuote> {
  const ids = await leadsInNeed(sql, companyId, filter);
  return {
    leads: ids.length,
    chargeable: (await findUnpaid(sql, ids)).size,
    balance: await readBalance(sql, companyId),
  };
}

async function refuseTooMany(sql: Sql, companyId: string): Promise<void> {
  // The lock makes searches that arrive together count one another.
  await sql.query('select private.lock_credits($1)', [companyId]);
  const active = await typed(sql)
    .selectFrom('contact_searches')
    .select('id')
    .where('company_id', '=', companyId)
    .where('status', '=', 'processing')
    .execute();
  if (active.length < MAX_ACTIVE) return;
  const message = `Tu equipo ya tiene ${MAX_ACTIVE} búsquedas de contactos en curso. Espera a que termine alguna.`;
  throw new HttpError(429, 'too_many_searches', message);
}

/** Queues "Buscar contactos" for the leads that a filter has now. Call it in a transaction. */
export async function startContactSearch(
  { queue }: ServerContext,
  sql: Sql,
  { companyId, userId, filter }: ContactSearchRequest,
): Promise<{ id: string }> {
  const leadIds = await leadsInNeed(sql, companyId, filter);
  if (leadIds.length === 0) {
    const message =
      'No hay nada que buscar: estos leads ya tienen correo y teléfono, son de ejemplo o no se pueden contactar.';
    throw new HttpError(409, 'nothing_to_find', message);
  }
  await refuseTooMany(sql, companyId);

  const run = newRun(leadIds.length);
  const { id } = await typed(sql)
    .insertInto('contact_searches')
    .values({ company_id: companyId, user_id: userId, receipt: contactReceiptOf(run) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await sql.query(
    `insert into private.contact_search_runs (search_id, lead_ids, state)
     values ($1, private.text_array($2::jsonb)::uuid[], $3::jsonb)`,
    [id, leadIds, run],
  );
  await queue.enqueue(CONTACT_QUEUE, { companyId, searchId: id, step: 0 }, { sql });
  return { id };
}
