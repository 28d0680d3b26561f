import type { Sql } from '@leadflow/contracts/database/sql';
import { FORM_SOURCE, FORMS_PATH } from '@leadflow/contracts/leads/web-forms';
import { typed } from '@leadflow/runtime/database/typed';

import type { ServerContext } from '../../platform/context';
import { storeEdit } from '../leads/edits/edit-lead';
import { lockLeads } from '../leads/store/screen-leads';
import { readSearchSettings } from '../leads/store/search-settings';
import { announce } from './announce';
import { unlessRefused } from './unless-refused';

export const CONFIRMATION_PATH = `${FORMS_PATH}/confirmar`;
const SCOPE = 'form-confirmation';
const VALID_DAYS = 7;

export interface Confirmation {
  id: string;
  companyId: string;
  companyName: string;
  email: string;
  consentText: string;
}

/** The mail holds nothing that the visitor typed, so a form carries no message to a stranger. */
export async function askToConfirm(
  context: ServerContext,
  sql: Sql,
  { id, email, companyId, companyName }: Omit<Confirmation, 'consentText'>,
): Promise<void> {
  const token = context.secrets.seal(id, SCOPE);
  const text = [
    `Alguien ha escrito esta dirección en un formulario de ${companyName}. Si has sido tú, confírmala en los próximos ${VALID_DAYS} días:`,
    `${context.settings.siteUrl}${CONFIRMATION_PATH}?token=${token}`,
    'Si no has sido tú, ignora este mensaje: sin tu confirmación, no cuenta como consentimiento.',
  ].join('\n\n');
  await context.mailer.enqueue(companyId, { to: email, subject: 'Confirma tu correo', text }, sql);
}

function readToken(context: ServerContext, token: string): string | null {
  try {
    return context.secrets.open(token, SCOPE);
  } catch {
    return null;
  }
}

export async function findConfirmation(
  context: ServerContext,
  token: string,
): Promise<Confirmation | undefined> {
  const [found] = await context.database.query<Confirmation>(
    `select sent.id, sent.company_id as "companyId", companies.name as "companyName", sent.email,
       sent.consent_text as "consentText"
     from public.form_submissions as sent join public.companies on companies.id = sent.company_id
     where sent.id = $1 and sent.created_at > $2::timestamptz - make_interval(days => $3)`,
    [readToken(context, token), context.clock.now(), VALID_DAYS],
  );
  return found;
}

/** Acts once, so that an old link cannot bring back a consent that was withdrawn. */
export async function confirm(
  sql: Sql,
  { id, companyId, email }: Confirmation,
  now: Date,
): Promise<void> {
  await lockLeads(sql, companyId);
  const confirmed = await typed(sql)
    .updateTable('form_submissions')
    .set({ confirmed_at: now.toISOString() })
    .where('id', '=', id)
    .where('confirmed_at', 'is', null)
    .returning(['lead_id', 'form_name'])
    .executeTakeFirst();
  if (!confirmed) return;
  const { lead_id: leadId, form_name: formName } = confirmed;

  const blank = await sql.query('select from public.leads where id = $1 and email is null', [
    leadId,
  ]);
  if (blank.length > 0) {
    const { weights } = await readSearchSettings(sql);
    const options = { weights, source: FORM_SOURCE };
    await unlessRefused(sql, () => storeEdit(sql, companyId, leadId, { email }, options));
  }

  // A consent is for the address that was confirmed, and not for another that the lead has.
  const reachable = await sql.query(
    `select from public.leads
     where id = $1 and lower(email) = lower($2) and not private.is_lead_suppressed(leads)`,
    [leadId, email],
  );
  if (reachable.length === 0) return;
  await typed(sql)
    .updateTable('leads')
    .set({ legal_basis: 'consent', legal_basis_note: `Formulario «${formName}», confirmado` })
    .where('id', '=', leadId)
    .where('legal_basis', '=', 'legitimate_interest')
    .execute();
  const summary = `Confirmó ${email} para el formulario «${formName}».`;
  await announce(sql, 'form_confirmed', { id, companyId, leadId }, summary);
}
