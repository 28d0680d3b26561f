import { CONTACT_CHANNELS } from '@leadflow/contracts/mailboxes/contact-rules';
import { z } from 'zod';

import type { ServerFeature } from '../../platform/feature';
import { requireCaller } from '../../platform/http/caller';
import { HttpError } from '../../platform/http/http-error';
import { validate } from '../../platform/http/validation';
import { readLeads } from '../leads/store/read-leads';
import { decideContactPermission } from './contact-permission';
import { addConversationRoutes } from './conversation/routes';
import { mailReviewQueue, mailTurnQueue } from './mail-line';
import { addMailboxRoutes } from './mailbox-routes';
import { oauthSettingsSchema } from './oauth/oauth-clients';
import { lookForReply, readingQueue, readingSchedule, startReading } from './replies/reading-jobs';
import { mailQueue } from './send-mail';
import { readSenderCompany } from './sender-company';
import { sentCopyQueue } from './sent-copy';
import { smtpConnection } from './smtp-connection';
import { addUnsubscribeRoutes } from './unsubscribe-routes';

const permissionQuerySchema = z.object({
  lead_id: z.guid(),
  channel: z.enum(CONTACT_CHANNELS).optional(),
  /** For a screen, which may ask again just as its lead is deleted. */
  missing: z.literal('null').optional(),
});

export const mailboxesFeature: ServerFeature = {
  name: 'mailboxes',
  settings: oauthSettingsSchema,
  queues: [mailQueue, mailTurnQueue, mailReviewQueue, sentCopyQueue, readingQueue],
  schedules: [readingSchedule],
  extensions: [smtpConnection, startReading, lookForReply],

  routes(routes, context): void {
    addConversationRoutes(routes, context);
    addMailboxRoutes(routes, context);
    addUnsubscribeRoutes(routes, context);

    routes.get('/contact-permission', async (request) => {
      const { companyId } = await requireCaller(request);
      const { lead_id, channel, missing } = validate(permissionQuerySchema, request.req.query());
      const [lead] = await readLeads(context.database, companyId, [lead_id]);
      if (!lead && missing) return request.json(null);
      if (!lead) throw new HttpError(404, 'not_found', 'Ese lead no existe.');

      const company = await readSenderCompany(context.database, companyId);
      const now = context.clock.now();
      return request.json(await decideContactPermission(lead, company, now, channel));
    });
  },
};
