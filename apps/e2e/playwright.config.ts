import { defineConfig } from '@playwright/test';
import { findChromium } from '../../tools/chromium.mjs';

export default defineConfig({
  testDir: 'src',
  outputDir: '../../test-results',
  globalSetup: './src/support/start-demo.ts',
  // The journeys share one demo, and a browser with the API already fills two cores.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
    },
  },
});
