import { existsSync } from 'node:fs';

import { runProgram } from './program';

// Variables that are already set win over the file.
if (existsSync('.env')) process.loadEnvFile('.env');

process.exitCode = await runProgram(process.argv);
