import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '../..');
export const SHELL = 'shell';

export function remoteNames(): string[] {
  return readdirSync(ROOT).filter(
    (name) => name.startsWith('mfe-') && existsSync(join(ROOT, name, 'src/remote.ts')),
  );
}

export function versionIn(folder: string): string {
  return (JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { version: string }).version;
}
