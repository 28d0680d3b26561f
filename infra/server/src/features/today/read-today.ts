import type { TodayItem, TodayQueue } from '@leadflow/contracts/leads/today';

import type { ServerContext } from '../../platform/context';
import type { Caller } from '../../platform/http/caller';
import { readSenderCompany } from '../mailboxes/sender-company';
import { callPermissions } from './call-permission';
import { comingHolidays } from './coming-holidays';

export interface TodayQuery {
  sample: boolean;
  whole_team: boolean;
  new_leads: number;
  page_size: number;
}

type StoredQueue = Omit<TodayQueue, 'items'> & {
  items: Omit<TodayItem, 'permission' | 'holidays'>[];
};

/** The caller's queue, each item with what the contact rule says of it at this moment. */
export async function readToday(
  { database, clock }: ServerContext,
  { companyId, userId }: Caller,
  { sample, whole_team, new_leads, page_size }: TodayQuery,
): Promise<TodayQueue> {
  const now = clock.now();
  const [company, [row]] = await Promise.all([
    readSenderCompany(database, companyId),
    database.query<{ queue: unknown }>(
      'select private.read_today($1, $2, $3, $4, $5, $6, $7) as queue',
      [companyId, userId, now, sample, whole_team, new_leads, page_size],
    ),
  ]);
  // The function has just built it, so there is no older shape to guard against.
  const queue = row?.queue as StoredQueue;
  const permissionOf = callPermissions(company, now);
  const holidaysIn = comingHolidays(company, now);
  const items = queue.items.map(async (item) => ({
    ...item,
    permission: await permissionOf(item.lead),
    holidays: await holidaysIn(item.lead.country),
  }));
  return { ...queue, items: await Promise.all(items) };
}
