// JavaScript, because Cypress compiles TypeScript through an API that TypeScript 7 does not have.
export default {
  e2e: { specPattern: '*.cy.js', supportFile: false },
  defaultCommandTimeout: 15_000,
  fixturesFolder: false,
  screenshotsFolder: '../../test-results/smoke',
  viewportWidth: 1440,
  viewportHeight: 900,
  env: { email: process.env.SMOKE_EMAIL, password: process.env.SMOKE_PASSWORD },
};
