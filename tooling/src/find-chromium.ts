import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { ROOT } from './workspace';

/** The first is Debian's build without a window, which is the quickest. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

const fromE2e = createRequire(join(ROOT, 'e2e/package.json'));

export const playwrightCli = (): string => fromE2e.resolve('@playwright/test/cli');

function onPath(names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((file) => existsSync(file));
}

function install(): string | undefined {
  const run = (command: string, ...args: string[]): void =>
    void execFileSync(command, args, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell');
    return onPath(NAMES);
  }
  run(process.execPath, playwrightCli(), 'install', 'chromium');
  return (
    fromE2e('@playwright/test') as { chromium: { executablePath: () => string } }
  ).chromium.executablePath();
}

/** The browser in `CHROME_BIN` or on the path. Failing that it installs one, and failing that it throws. */
export function findChromium(): string {
  const browser = process.env.CHROME_BIN || onPath(NAMES) || install();
  if (!browser || !existsSync(browser))
    throw new Error('No Chromium was found. Install one, or set CHROME_BIN to it');
  return browser;
}
