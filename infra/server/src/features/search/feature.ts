import { SAMPLE_DIRECTORY_NAME, sampleRows } from '@leadflow/prospecting/sample/sample-rows';

import type { ServerFeature } from '../../platform/feature';
import { modelSettingsSchema } from '../../platform/language-model';
import { importSampleDirectory } from '../lists/directories/import-sample';
import { forgetOldBookmarks } from './bookmarks';
import { contactQueue } from './contacts/contact-queue';
import { forgetSearchQueue } from './forget-search';
import { searchRoutes } from './routes';
import { runDueIcps } from './schedules/run-due-icps';
import { searchQueue } from './search-queue';

export const searchFeature: ServerFeature = {
  name: 'search',
  settings: modelSettingsSchema,
  routes: searchRoutes,
  queues: [searchQueue, contactQueue, forgetSearchQueue],
  schedules: [
    runDueIcps,
    { name: 'forget-old-bookmarks', cron: '30 4 * * *', run: forgetOldBookmarks },
  ],
  prepare: ({ database }) => importSampleDirectory(database, SAMPLE_DIRECTORY_NAME, sampleRows),
};
