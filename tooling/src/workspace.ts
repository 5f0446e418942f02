import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '../..');
export const SHELL = 'shell';

/** A package's name is its folder's. */
export const nameOf = (folder: string): string => basename(folder);

const isRemote = (folder: string): boolean =>
  nameOf(folder).startsWith('mfe-') && existsSync(join(folder, 'src/remote.ts'));

export function remoteFolders(): string[] {
  return readdirSync(ROOT)
    .map((name) => join(ROOT, name))
    .filter(isRemote);
}

/** From `finance`, `mfe-finance`, or the path of a remote that is kept outside the workspace. */
export function findRemote(asked: string): string {
  const folder = [join(ROOT, asked), join(ROOT, `mfe-${asked}`), resolve(asked)].find(isRemote);
  if (!folder)
    throw new Error(`There is no remote ${asked}. Choose from: ${remoteFolders().map(nameOf).join(', ')}`);
  return folder;
}

export function versionIn(folder: string): string {
  return (JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { version: string }).version;
}

/** Every file beneath a folder that is not a test or a test's tool, as paths within it. */
export function sourceFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) =>
      join(entry.parentPath, entry.name)
        .slice(folder.length + 1)
        .replaceAll('\\', '/'),
    )
    .filter((file) => !/\.test\.|(^|\/)testing\//.test(file))
    .sort();
}
