import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { remoteName } from '@precinct/shared-api/federation';
import { ROOT } from '../workspace';

const TEMPLATE = join(ROOT, 'tooling/templates/remote');

/** Writes a remote with a page, a menu entry, a test and a pipeline. Gives its folder. */
export function scaffoldRemote(asked: string, parent: string): string {
  const slug = asked.replace(/^mfe-/, '');
  const name = `mfe-${slug}`;
  if (!remoteName.safeParse(name).success || /--|-$/.test(name))
    throw new Error('Name the remote in lower case, with hyphens between words: pnpm new-remote car-parks');
  const folder = join(parent, name);
  if (existsSync(folder)) throw new Error(`${name} already exists`);

  const words = slug.split('-');
  const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
  const values: Record<string, string> = {
    name,
    slug,
    Title: capital(words.join(' ')),
    Pascal: words.map(capital).join(''),
  };
  const filled = (text: string): string =>
    text.replace(/__(\w+?)__/g, (whole, key: string) => values[key] ?? whole);

  for (const file of readdirSync(TEMPLATE, { recursive: true, encoding: 'utf8' }).filter((one) =>
    one.endsWith('.tpl'),
  )) {
    const target = join(folder, filled(file.replace(/\.tpl$/, '')));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, filled(readFileSync(join(TEMPLATE, file), 'utf8')));
  }
  return folder;
}
