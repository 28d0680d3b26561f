import type { ContactReceipt } from '@leadflow/contracts/search/contact-searches';
import { sourceReportSchema } from '@leadflow/contracts/search/receipt';
import { z } from 'zod';

import { emptySiteTally, reportSites, siteTallySchema } from '../../sources/websites/site-tally';

export const CONTACT_QUEUE = 'contact-search-step';

/** Each goes through all the leads, so the customer's quota is spent only on what is left. */
const PASSES = ['directories', 'registry', 'websites', 'provider'] as const;
export type Pass = (typeof PASSES)[number];

/** What a contact search carries from one step to the next. It holds no lead's data. */
export const contactRunSchema = z.object({
  total: z.number(),
  /** Null once the last has ended. */
  pass: z.enum(PASSES).nullable(),
  /** How many leads this pass has handled. */
  handled: z.number(),
  found: z.object({ emails: z.number(), phones: z.number(), people: z.number() }),
  withheldIds: z.array(z.string()),
  charged: z.number(),
  lackedCredits: z.boolean(),
  /** By the directory's or the source's id, in the order of their use. */
  reports: z.array(z.object({ id: z.string(), pass: z.enum(PASSES), report: sourceReportSchema })),
  sites: siteTallySchema,
});
export type ContactRun = z.infer<typeof contactRunSchema>;

export function newRun(total: number): ContactRun {
  return {
    total,
    pass: PASSES[0],
    handled: 0,
    found: { emails: 0, phones: 0, people: 0 },
    withheldIds: [],
    charged: 0,
    lackedCredits: false,
    reports: [],
    sites: emptySiteTally(),
  };
}

export function advance(run: ContactRun, handled: number): void {
  run.handled += handled;
  if (run.pass === null || run.handled < run.total) return;
  run.pass = PASSES[PASSES.indexOf(run.pass) + 1] ?? null;
  run.handled = 0;
}

/** Where each pass starts and ends on the progress bar. Sites take most of the time. */
const SPANS: Record<Pass, [number, number]> = {
  directories: [0, 10],
  registry: [10, 25],
  websites: [25, 85],
  provider: [85, 99],
};

export function progressOf({ pass, handled, total }: ContactRun): number {
  if (pass === null) return 100;
  const [start, end] = SPANS[pass];
  return Math.round(start + ((end - start) * handled) / total);
}

export function contactReceiptOf(run: ContactRun): ContactReceipt {
  return {
    leads: run.total,
    ...run.found,
    withheld: run.withheldIds.length,
    unreachable: null,
    charged: run.charged,
    lacked_credits: run.lackedCredits,
    sources: PASSES.flatMap((pass) => [
      ...run.reports.filter((entry) => entry.pass === pass).map(({ report }) => report),
      ...(pass === 'websites' ? reportSites(run.sites) : []),
    ]),
  };
}
