import type { Row } from '../database/tables';
import type { LastTouch } from './calls';
import type { LeadDetail } from './lead';

/** In the queue's order. `new` is a lead that nobody has touched. */
export const TODAY_KINDS = ['reply', 'call', 'whatsapp', 'task', 'new'] as const;

export type TodayKind = (typeof TODAY_KINDS)[number];

export const TODAY_PAGE_SIZE = 15;
export const MAX_TODAY_PAGE_SIZE = 300;
export const NEW_LEADS_A_DAY = 10;

export type TodayLead = Pick<
  LeadDetail,
  | 'id'
  | 'full_name'
  | 'company_name'
  | 'title'
  | 'email'
  | 'phone'
  | 'city'
  | 'region'
  | 'country'
  | 'flags'
  | 'legal_basis'
  | 'quality_score'
  | 'is_sample'
  | 'is_suppressed'
> & { has_wrong_number: boolean };

/** What the contact rule says of calling a lead now. `no_whatsapp` allows only the call. */
export type CallPermission =
  | { verdict: 'now' }
  | { verdict: 'no_whatsapp' | 'no_phone' | 'suppressed' | 'sample'; reason: string }
  | { verdict: 'later'; reason: string; opens_at: string };

export interface TodayItem {
  kind: TodayKind;
  lead: TodayLead;
  task: Pick<Row<'tasks'>, 'id' | 'title' | 'due_at' | 'prepared_text'> | null;
  reply: Pick<Row<'lead_mails'>, 'id' | 'text' | 'sent_at'> | null;
  last_touch: LastTouch | null;
  /** Another open task, or a sequence under way, already says what comes next. */
  has_next_step: boolean;
  permission: CallPermission;
  /** The coming days, as `YYYY-MM-DD`, that are holidays for the lead or for the company. */
  holidays: string[];
}

/** What `GET /functions/v1/today` returns. */
export interface TodayQueue {
  counts: Record<TodayKind, number>;
  items: TodayItem[];
  /** The caller's calls and WhatsApp messages of today. */
  calls_made: number;
  /** The day's untouched leads have all been called, so no more are offered unless asked for. */
  is_new_quota_met: boolean;
}

/** What `get_first_steps` returns. */
export type FirstSteps = Record<'lead' | 'mailbox' | 'sequence', boolean>;
