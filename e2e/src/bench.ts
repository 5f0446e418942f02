import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { buildStale } from '@precinct/tooling/build';
import { findChromium } from '@precinct/tooling/chromium';
import { measureJobTimes } from './job-times';
import { launchPortal } from './launch-portal';
import type { Measurement } from './measurement';
import { measureReleaseTime } from './release-time';
import { measureScriptBytes } from './script-bytes';

function report(measurements: Measurement[]): void {
  for (const { name, value, limit, unit } of measurements) {
    const verdict = value <= limit ? 'within' : 'OVER';
    console.log(`${name.padEnd(44)} ${value.toFixed(1).padStart(7)} ${unit.padEnd(2)}  ${verdict} ${limit}`);
  }
  if (measurements.some(({ value, limit }) => value > limit)) process.exitCode = 1;
}

async function bench(): Promise<void> {
  await buildStale();
  const dataDir = mkdtempSync(join(tmpdir(), 'precinct-bench-'));
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-background-networking'],
  });
  const portal = await launchPortal(dataDir);
  try {
    report(await measureScriptBytes(browser, portal.url));
    report(await measureReleaseTime(portal.url));
    report(await measureJobTimes(portal.url));
  } finally {
    await browser.close();
    await portal.stop();
    rmSync(dataDir, { recursive: true });
  }
}

void bench();
