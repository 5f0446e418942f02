import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';

/** A remote's build as the zip file that the portal takes. */
export function bundleOf(folder: string): File {
  const dist = join(folder, 'dist');
  const files = Object.fromEntries(readdirSync(dist).map((name) => [name, readFileSync(join(dist, name))]));
  return new File([zipSync(files, { level: 1 })], 'release.zip');
}
