import type { Browser, Page } from '@playwright/test';
import type { Measurement } from './measurement';

const FIRST_LIST = '/v2/case';

const FURTHER_PAGES = {
  'mfe-contracts': '/v2/contract-client',
  'mfe-orders-jobs': '/v2/orders/all',
  'mfe-finance': '/v2/ap-invoice',
  'mfe-admin': '/settings/users',
};

/** Counts each script once, at the size that the server sent. */
class ScriptMeter {
  private readonly sizes = new Map<string, number>();
  private readonly uncompressed: string[] = [];

  constructor(private readonly browser: Browser) {}

  async open(address: string): Promise<Page> {
    const page = await this.browser.newPage({ viewport: { width: 1366, height: 768 } });
    page.on('response', (response) => {
      if (response.request().resourceType() !== 'script') return;
      const headers = response.headers();
      if (headers['content-encoding'] !== 'br') this.uncompressed.push(response.url());
      this.sizes.set(response.url(), Number(headers['content-length']));
    });
    await page.goto(address);
    return page;
  }

  /** All the kilobytes so far, once the remote's page is ready and nothing more is loading. */
  async totalAt(page: Page, remote: string): Promise<number> {
    await page.locator(`[data-remote=${remote}][data-page-state=ready]`).waitFor();
    for (let known = -1; known !== this.sizes.size; await page.waitForTimeout(750)) known = this.sizes.size;
    if (this.uncompressed.length > 0) throw new Error(`Not sent as brotli: ${this.uncompressed.join(', ')}`);
    return [...this.sizes.values()].reduce((sum, size) => sum + size, 0) / 1000;
  }
}

const signIn = (page: Page, account: string): Promise<void> =>
  page.getByRole('button', { name: new RegExp(`^${account} `) }).click();

export async function measureScriptBytes(browser: Browser, url: string): Promise<Measurement[]> {
  const meter = new ScriptMeter(browser);
  const page = await meter.open(`${url}/#${FIRST_LIST}`);
  const atSignIn = await meter.totalAt(page, 'shell');
  await signIn(page, 'admin');
  let total = await meter.totalAt(page, 'mfe-cases');
  const measurements: Measurement[] = [
    { name: 'Script: sign-in', value: atSignIn, limit: 380, unit: 'KB' },
    { name: 'Script: first list (mfe-cases), in all', value: total, limit: 900, unit: 'KB' },
  ];

  async function addFurther(tab: Page, remote: string): Promise<void> {
    const before = total;
    total = await meter.totalAt(tab, remote);
    measurements.push({
      name: `Script: first page of ${remote}`,
      value: total - before,
      limit: 100,
      unit: 'KB',
    });
  }

  for (const [remote, path] of Object.entries(FURTHER_PAGES)) {
    await page.goto(`${url}/#${path}`);
    await addFurther(page, remote);
  }
  const supplierTab = await meter.open(`${url}/#/supplier-portal/orders`);
  await signIn(supplierTab, 'supplier');
  await addFurther(supplierTab, 'mfe-supplier-portal');

  const fresh = new ScriptMeter(browser);
  const byDashboard = await fresh.open(url);
  await signIn(byDashboard, 'officer');
  await byDashboard.getByRole('link', { name: 'All orders' }).click();
  const value = await fresh.totalAt(byDashboard, 'mfe-orders-jobs');
  return [...measurements, { name: 'Script: dashboard, then a list, in all', value, limit: 900, unit: 'KB' }];
}
