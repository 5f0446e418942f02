import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { remoteFolders, ROOT, SHELL } from '../workspace';
import { findPackage, manifestIn, withDependencies } from './installed-packages';

/** Build tools that leave code of their own in the browser's scripts. */
const IN_SCRIPTS = ['@module-federation/enhanced', 'css-loader', 'style-loader', 'webpack'];

function noticeOf(folder: string): string {
  const { name, version, license = 'see below' } = manifestIn(folder);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The licence of every library that the server or the browser's scripts may hold. */
export function licenceNotices(): string {
  const libraries = [
    ...withDependencies([join(ROOT, 'server'), join(ROOT, SHELL), ...remoteFolders()]),
    ...IN_SCRIPTS.map((name) => findPackage(name, join(ROOT, 'tooling'))),
  ].filter((folder) => !manifestIn(folder).name.startsWith('@precinct/'));
  return `${[...new Set(libraries.map(noticeOf))].sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
