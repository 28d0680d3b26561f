import { describe } from 'vitest';

import { VERSIONS } from './release';
import { testDataFolder } from './suites';

describe.each(VERSIONS)('the data folder of %s', testDataFolder);
