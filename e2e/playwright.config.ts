import { defineConfig } from '@playwright/test';

/** The tour of every page, the longest journeys, and what builds or breaks remotes. They would take the test command past its time. */
const LONG =
  /(every-page|releases|new-remote|remote-down|new-contract|programme-to-order|request-to-payment)\.spec/;

export default defineConfig({
  testDir: 'tests',
  globalSetup: './tests/fixtures/make-template-store.ts',
  projects: [
    { name: 'journeys', testIgnore: LONG },
    { name: 'long', testMatch: LONG },
  ],
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, because they only bound a failure, and the machine may be busy.
  timeout: 360_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    // Far from the demo's Singapore, so that a time shown in the browser's own zone is noticed.
    timezoneId: 'America/Los_Angeles',
    // Transitions take time to draw, and test nothing.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: process.env.CHROME_BIN, args: ['--disable-background-networking'] },
  },
});
