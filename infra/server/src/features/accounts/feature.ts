import type { ServerFeature } from '../../platform/feature';
import { authMailAuthor } from '../../platform/mail/feature';
import { addAccountRoutes } from './account-routes';
import { addKeyRoutes } from './api-keys/key-routes';
import { guardAuth } from './auth-guard';
import { composeAuthMail } from './auth-mail';
import { deleteCompanyQueue } from './departures/delete-company';
import { releaseMemberQueue } from './departures/release-member';
import { closeExportQueue } from './export/snapshot';
import { invitationMailQueue } from './invitation-mail';
import { addTeamRoutes } from './team-routes';

export const accountsFeature: ServerFeature = {
  name: 'accounts',
  queues: [deleteCompanyQueue, releaseMemberQueue, closeExportQueue, invitationMailQueue],
  extensions: [authMailAuthor.fill(composeAuthMail)],

  rootRoutes(routes) {
    routes.use('/auth/v1/*', guardAuth);
  },

  routes(routes, context) {
    addAccountRoutes(routes, context);
    addTeamRoutes(routes, context);
    addKeyRoutes(routes, context);
  },
};
