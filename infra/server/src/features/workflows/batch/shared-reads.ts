import { renderTemplate } from '@leadflow/contracts/workflows/variables';

import { type Lead, leadName } from '../../leads/store/read-leads';
import { findMailboxFor } from '../../mailboxes/choose-mailbox';
import type { Mailbox } from '../../mailboxes/mailbox';
import { readSenderCompany } from '../../mailboxes/sender-company';
import { templateValues } from '../../mailboxes/template-values';
import type { Batch } from './batch';

export interface Member {
  id: string;
  name: string;
  has_seat: boolean;
}

/** Oldest first. */
export function readTeam(batch: Batch): Promise<Member[]> {
  return batch.once('team', () =>
    batch.sql.query<Member>(
      `select id, coalesce(nullif(full_name, ''), email) as name, private.has_seat(id) as has_seat
       from public.users where company_id = $1 order by created_at, id`,
      [batch.workflow.companyId],
    ),
  );
}

export function findOwnerMailbox(batch: Batch, { owner_id }: Lead): Promise<Mailbox | null> {
  return batch.once(`mailbox ${owner_id}`, () =>
    findMailboxFor(batch.sql, batch.workflow.companyId, owner_id),
  );
}

export async function fillTemplate(
  batch: Batch,
  lead: Lead,
  template: string,
  standIns?: Record<string, string>,
): Promise<string> {
  const company = await batch.once('company', () =>
    readSenderCompany(batch.sql, batch.workflow.companyId),
  );
  const mailbox = /remitente/.test(template) ? await findOwnerMailbox(batch, lead) : null;
  const sender = { ...company, sender_name: mailbox?.settings.from_name ?? null };
  return renderTemplate(template, templateValues(lead, sender), standIns).text.trim() || template;
}

/** For a text that only the team reads, in which a lead with no person's name goes by what it has. */
export function fillTeamTemplate(batch: Batch, lead: Lead, template: string): Promise<string> {
  const name = leadName(lead);
  return fillTemplate(batch, lead, template, { nombre: name, nombre_completo: name });
}
