import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/find-chromium';

process.env.LEADFLOW_OFFLINE = '1';

const FULL_SPECS = '**/*.full.spec.ts';
const runsFullSuite = process.env.LEADFLOW_TEST_SUITE === 'full';

export default defineConfig({
  testDir: 'e2e',
  testMatch: runsFullSuite ? FULL_SPECS : '**/*.spec.ts',
  testIgnore: runsFullSuite ? [] : FULL_SPECS,
  tsconfig: 'tsconfig.json',
  workers: Number(process.env.LEADFLOW_TEST_WORKERS ?? 1),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: runsFullSuite ? 900_000 : 180_000,
  expect: { timeout: 20_000 },
  use: {
    locale: 'es-CO',
    timezoneId: 'America/Bogota',
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium() },
  },
});
