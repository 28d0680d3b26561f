import type { LeadSummary } from '@leadflow/contracts/leads/lead';
import { formatCompanyName, formatPersonName, formatPhone } from '@leadflow/shared-ui';

type Named = Pick<LeadSummary, 'full_name' | 'company_name' | 'email' | 'phone' | 'city'>;

/** A lead's name, and what tells it from its namesakes. */
export function nameLead(lead: Named): { name: string; detail: string } {
  const company = lead.company_name && formatCompanyName(lead.company_name);
  const person = lead.full_name && formatPersonName(lead.full_name);
  const phone = lead.phone && formatPhone(lead.phone);
  const [name, ...rest] = [person, company, lead.email, phone, lead.city].filter(Boolean);
  return { name: name ?? 'Lead sin nombre', detail: rest.join(' · ') };
}

export function leadPath(lead: { id: string; is_sample?: boolean }): string {
  return `/dashboard/leads?lead=${lead.id}${lead.is_sample ? '&view=demo' : ''}`;
}
