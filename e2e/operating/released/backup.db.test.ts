import { testEngine } from '@testing/stack';
import { describe } from 'vitest';

import { VERSIONS } from './release';
import { testBackup, testBackupMigrates } from './suites';

// The oldest goes through every migration. `later-backups.full.test.ts` has the rest in full.
describe.each(VERSIONS.slice(0, 1))('the backup of %s', testBackup);

if (testEngine === 'postgres') {
  describe.each(VERSIONS.slice(1))('the backup of %s', testBackupMigrates);
}
