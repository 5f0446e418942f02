import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

interface Installed {
  /** The checkout, or the installed package. */
  root: string;
  version: string;
}

/** The sources and the bundle lie at different depths beneath the package that has the command. */
function findFrom(folder: string): Installed {
  const file = join(folder, 'package.json');
  const { bin, version = '' } = (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}) as {
    bin?: { precinct?: string };
    version?: string;
  };
  if (bin?.precinct) return { root: folder, version };
  if (dirname(folder) === folder) throw new Error(`${__dirname} is not inside Precinct's package`);
  return findFrom(dirname(folder));
}

export const installed = findFrom(__dirname);
