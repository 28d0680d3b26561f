import { describe } from 'vitest';

import { VERSIONS } from './release';
import { testBackup } from './suites';

describe.each(VERSIONS.slice(1))('the backup of %s', testBackup);
