import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../workspace';

/** Native code, WebAssembly and fonts. The root's `dependencies` pin these, and what they need. */
export const NOT_BUNDLED = [
  '@electric-sql/pglite',
  '@expo-google-fonts/noto-sans-sc',
  '@node-rs/argon2',
  'sharp',
];

/** Libraries try these, and do without. */
const NEVER_INSTALLED = ['cpu-features', 'pg-native', '*.node'];

/** One file with the lockfile's versions in it, because npm would follow neither that nor the overrides for Node 20. */
export async function bundleServer(outfile: string): Promise<void> {
  const { warnings } = await build({
    absWorkingDir: ROOT,
    entryPoints: [join(ROOT, 'server/src/main.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    format: 'cjs',
    external: [...NOT_BUNDLED, ...NEVER_INSTALLED],
    keepNames: true,
    legalComments: 'eof',
    banner: {
      js: "#!/usr/bin/env node\n'use strict';\nconst bundleUrl = require('node:url').pathToFileURL(__filename).href;",
    },
    define: { 'import.meta.url': 'bundleUrl' },
  });
  if (warnings.length > 0) throw new Error('The server was bundled with warnings');
}
