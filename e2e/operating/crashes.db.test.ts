import { testPostgresUrl } from '@testing/stack';
import { test } from 'vitest';

import { runCrashTrial } from './crash-trial';

test('two kills during uploads and searches lose and double nothing', async () => {
  await runCrashTrial({ kills: 2, seed: 9, postgresUrl: testPostgresUrl, skipsLeases: true });
}, 240_000);
