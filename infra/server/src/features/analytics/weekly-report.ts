import { hasActivity, type SalesReport } from '@leadflow/contracts/analytics/sales-report';
import { z } from 'zod';

import type { ServerContext } from '../../platform/context';
import { defineQueue, type ScheduleDefinition } from '../../platform/queue/queue';
import { brandedMail } from '../accounts/branded-mail';
import { weeklyMail } from './weekly-mail';

/** Mails one company's week. Its mark and its mails commit together, so nobody gets it twice. */
export const weeklyReportQueue = defineQueue({
  name: 'send-weekly-report',
  schema: z.object({ companyId: z.guid(), monday: z.iso.date() }),
  async handle({ database, mailer, settings }, { companyId, monday }): Promise<void> {
    await database.transaction(async (sql) => {
      const [week] = await sql.query<{ name: string; report: unknown }>(
        `with marked as (
           insert into private.weekly_reports as sent
           select id, $2::date from public.companies where id = $1
           on conflict (company_id) do update set monday = excluded.monday
           where sent.monday < excluded.monday
           returning company_id, monday
         )
         select name, private.sales_report(id, false, monday, monday + 6) as report
         from marked join public.companies on id = company_id`,
        [companyId, monday],
      );
      if (!week) return;
      const report = week.report as SalesReport;
      if (!hasActivity(report)) return;

      const readers = await sql.query<{ email: string }>(
        `select member.email
         from public.users as member join auth.users as account using (id)
         where company_id = $1 and wants_weekly_report and account.email_confirmed_at is not null`,
        [companyId],
      );
      const content = weeklyMail(settings.siteUrl, week.name, report);
      for (const { email } of readers) {
        await mailer.enqueue(companyId, brandedMail(email, content), sql);
      }
    });
  },
});

/** A week is due from 08:00 on the next Monday, by the company's clock, until it has been sent. */
export async function queueDueReports({ database, clock }: ServerContext): Promise<void> {
  await database.query(
    `select private.enqueue(
         $2, jsonb_build_object('companyId', id, 'monday', due.monday), now(), id || ':' || due.monday
       )
       from public.companies
       left join private.weekly_reports as sent on sent.company_id = id,
       lateral (
         select date_trunc('week', ($1::timestamptz at time zone time_zone) - interval '8 hours')::date
           - 7 as monday
       ) as due
       where (sent.monday is null or sent.monday < due.monday)
         and (created_at at time zone time_zone)::date < due.monday + 7
         and exists (select from public.feature_flags as flag where flag.id = 'analytics' and enabled)`,
    [clock.now(), weeklyReportQueue.name],
  );
}

export const weeklyReportSchedule: ScheduleDefinition = {
  name: 'queue-weekly-reports',
  cron: '5 * * * *',
  run: queueDueReports,
};
