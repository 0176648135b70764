import { defineConfig } from '@playwright/test';
import { findChromium } from '../../tools/chromium.mjs';

const SWEEP_LANE = /\/(screens|shell|accounts)\.spec\.ts$/;
const OWN_INSTALLATION = /\/first-year\.spec\.ts$/;

export default defineConfig({
  testDir: 'src',
  outputDir: '../../test-results',
  // Two lanes of about equal length, each with a demo of its own. A file always meets the same earlier files' data.
  workers: process.env.E2E_URL ? 1 : 2,
  projects: [
    { name: 'sweep', testMatch: SWEEP_LANE, workers: 1 },
    { name: 'journeys', testIgnore: [SWEEP_LANE, OWN_INSTALLATION], workers: 1 },
    // It needs no demo, and takes the lane that is free first. Its steps wait for work on 200 people.
    { name: 'production', testMatch: OWN_INSTALLATION, expect: { timeout: 60_000 }, use: { actionTimeout: 60_000 } },
  ],
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        // No journey reaches a real host, even one that turns on a third-party script.
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      ],
    },
  },
});
