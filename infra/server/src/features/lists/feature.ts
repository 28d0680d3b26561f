import { MAX_FILE_BYTES } from '@leadflow/contracts/lists/file-limits';
import type { ServerFeature } from '../../platform/feature';
import { refreshDirectoryQueue, refreshStaleDirectories } from './directories/refresh-directories';
import { pruneUploads } from './uploads/prune-uploads';
import { uploadQueues } from './uploads/queues';
import { addUploadRoutes } from './uploads/routes';

const CHOICES_BYTES = 64 * 1024;

export const listsFeature: ServerFeature = {
  name: 'lists',
  routes: addUploadRoutes,
  bodyLimits: {
    '/functions/v1/uploads': MAX_FILE_BYTES,
    '/functions/v1/uploads/': CHOICES_BYTES,
  },
  queues: [...uploadQueues, refreshDirectoryQueue],
  schedules: [pruneUploads],
  prepare: refreshStaleDirectories,
};
