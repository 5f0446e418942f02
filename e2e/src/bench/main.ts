import { type Browser, chromium } from '@playwright/test';
import { buildStale } from '@precinct/tooling/build';
import { bundleServer } from '@precinct/tooling/bundle-server';
import { findChromium } from '@precinct/tooling/chromium';
import { measureBrowserTimes } from './browser-times';
import { measureExport, measureImport } from './bulk-times';
import { measureCrowd } from './crowd';
import { BUNDLE, type Estate, withEstate } from './estate';
import { measureForms, measureGrowth, measureLists } from './estate-times';
import { measureJobTimes } from './job-times';
import { type Measurement, report, type Samples } from './measurement';
import { measureReleaseTime } from './release-time';
import { measureScriptBytes } from './script-bytes';

async function inBrowser(
  measure: (browser: Browser, url: string) => Promise<Measurement[]>,
  url: string,
): Promise<void> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-background-networking'],
  });
  report(await measure(browser, url).finally(() => browser.close()));
}

async function sampleAll(estate: Estate, show: (measurements: Measurement[]) => void): Promise<Samples> {
  const lists = await measureLists(estate, { first: 50, any: 150 });
  show(lists.measurements);
  const forms = await measureForms(estate);
  show(forms.measurements);
  return new Map([...lists.samples, ...forms.samples]);
}

const PARTS: Record<string, () => Promise<void>> = {
  demo: () =>
    withEstate('embedded', 0, async ({ portal: { url } }) => {
      await inBrowser(measureScriptBytes, url);
      report(await measureReleaseTime(url));
      report(await measureJobTimes(url));
    }),

  embedded: () =>
    withEstate('embedded', 0.1, async (estate) => {
      report((await measureLists(estate, { first: 100, any: 100 })).measurements);
    }),

  async large() {
    const tenth = await withEstate('postgres', 0.1, (estate) => sampleAll(estate, () => undefined));
    await withEstate('postgres', 1, async (estate) => {
      const { portal } = estate;
      report(measureGrowth(tenth, await sampleAll(estate, report)));
      await inBrowser(measureBrowserTimes, portal.url);
      for (const users of [100, 200]) report(await measureCrowd(portal.url, users));
      report(await measureExport(portal));
      report(await measureImport(portal.url));
    });
  },
};

/** Runs the parts that are named, or all of them. */
async function bench(names: string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`There is no part ${unknown}. Name any of ${Object.keys(PARTS).join(', ')}`);
  await buildStale();
  await bundleServer(BUNDLE);
  for (const name of names.length > 0 ? names : Object.keys(PARTS)) {
    console.log(`\n== ${name}`);
    await PARTS[name]?.();
  }
}

void bench(process.argv.slice(2));
