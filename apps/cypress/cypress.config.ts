import { defineConfig } from 'cypress';

export default defineConfig({
  viewportWidth: 1366,
  viewportHeight: 800,
  defaultCommandTimeout: 20_000,
  // The header stays at the top of the window, and would cover whatever is scrolled there.
  scrollBehavior: 'center',
  fixturesFolder: false,
  screenshotsFolder: '../../test-results/cypress',
  e2e: {
    baseUrl: 'http://localhost:3000',
    specPattern: 'smoke/*.cy.ts',
    supportFile: 'smoke/support.ts',
  },
});
