import { MAX_FILE_BYTES } from '@leadflow/contracts/file-limits';
import { refreshDirectoryQueue, refreshStaleDirectories } from '../directories/refresh-directories';
import type { ServerFeature } from '../feature';
import { pruneUploads, uploadQueues } from './queues';
import { addUploadRoutes } from './routes';

const CHOICES_BYTES = 64 * 1024;

export const uploadsFeature: ServerFeature = {
  name: 'uploads',
  routes: addUploadRoutes,
  bodyLimits: {
    '/functions/v1/uploads': MAX_FILE_BYTES,
    '/functions/v1/uploads/': CHOICES_BYTES,
  },
  queues: [...uploadQueues, refreshDirectoryQueue],
  schedules: [pruneUploads],
  prepare: refreshStaleDirectories,
};
