import type { Sql } from '@leadflow/contracts/database/sql';
import {
  type ContactQuote,
  MAX_CONTACT_SEARCH_LEADS,
} from '@leadflow/contracts/search/contact-searches';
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
  /** The leads in need, from `findLeadsInNeed` or `pickLeadsInNeed`. */
  leadIds: string[];
}

function refuseTooManyLeads(leadIds: string[]): void {
  if (leadIds.length <= MAX_CONTACT_SEARCH_LEADS) return;
  const most = MAX_CONTACT_SEARCH_LEADS.toLocaleString('es');
  const message = `Puedes buscar los contactos de hasta ${most} leads a la vez. Acota el filtro.`;
  throw new HttpError(400, 'too_many_leads', message);
}

export async function quoteContactSearch(
  sql: Sql,
  { companyId, leadIds }: Omit<ContactSearchRequest, 'userId'>,
): Promise<ContactQuote> {
  refuseTooManyLeads(leadIds);
  return {
    leads: leadIds.length,
    chargeable: (await findUnpaid(sql, leadIds)).size,
    balance: await readBalance(sql, companyId),
  };
}

async function refuseTooManySearches(sql: Sql, companyId: string): Promise<void> {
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

/** Queues "Buscar contactos". Call it in a transaction. */
export async function startContactSearch(
  { queue }: ServerContext,
  sql: Sql,
  { companyId, userId, leadIds }: ContactSearchRequest,
): Promise<{ id: string }> {
  refuseTooManyLeads(leadIds);
  if (leadIds.length === 0) {
    const message =
      'No hay nada que buscar: estos leads ya tienen correo y teléfono, son de ejemplo o no se pueden contactar.';
    throw new HttpError(409, 'nothing_to_find', message);
  }
  await refuseTooManySearches(sql, companyId);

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
