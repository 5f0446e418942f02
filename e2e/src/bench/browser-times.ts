import type { Browser, Page } from '@playwright/test';
import { type Measurement, median, millisecondsFor } from './measurement';

const RUNS = 5;

const REMOTES = {
  'mfe-orders-jobs': '/v2/orders/all',
  'mfe-finance': '/v2/ap-invoice',
  'mfe-contracts': '/v2/contract-client',
};

/** Until the remote's grid has a row, looked for on every frame. */
async function listDrawn(page: Page, remote: string): Promise<void> {
  await page.waitForFunction(
    (selector) => document.querySelector(selector),
    `[data-remote=${remote}] .ag-row`,
  );
}

/** An officer who is signed in opens the case list with an empty cache, and then a list of each other remote for the first time. */
export async function measureBrowserTimes(browser: Browser, url: string): Promise<Measurement[]> {
  const signIn = await browser.newPage();
  await signIn.goto(url);
  await signIn.locator('input[type=email]').fill('officer-0@precinct.test');
  await signIn.locator('input[type=password]').fill('precinct-demo');
  await signIn.keyboard.press('Enter');
  await signIn.getByRole('link', { name: 'All orders' }).waitFor();
  const storageState = await signIn.context().storageState();
  await signIn.close();

  const cold: number[] = [];
  const moves: number[] = [];
  for (let run = 0; run < RUNS; run += 1) {
    const page = await browser.newPage({ storageState, viewport: { width: 1366, height: 768 } });
    cold.push(
      await millisecondsFor(() =>
        page.goto(`${url}/#/v2/case`, { waitUntil: 'commit' }).then(() => listDrawn(page, 'mfe-cases')),
      ),
    );
    for (const [remote, path] of Object.entries(REMOTES)) {
      // As long as a glance at the page.
      await page.waitForTimeout(1_500);
      moves.push(
        await millisecondsFor(() =>
          page.evaluate((hash) => (location.hash = hash), path).then(() => listDrawn(page, remote)),
        ),
      );
    }
    await page.close();
  }
  return [
    { name: 'First list drawn, cold, median', value: median(cold) / 1000, limit: 1.5, unit: 's' },
    { name: "Another remote's list drawn, median", value: median(moves), limit: 300, unit: 'ms' },
  ];
}
