import { copyFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../workspace';
import { findPackage } from './installed-packages';

/** Native code, WebAssembly and fonts. The root's `dependencies` pin these, and what they need. */
export const NOT_BUNDLED = [
  '@electric-sql/pglite',
  '@expo-google-fonts/noto-sans-sc',
  '@node-rs/argon2',
  'sharp',
];

/** Libraries try these, and do without. */
const NEVER_INSTALLED = ['cpu-features', 'pg-native', '*.node'];

/** The PDF library reads this table from beside its own code, which is now the bundle. */
function unicodeTable(): string {
  const chain = ['pdfmake', 'pdfkit', 'fontkit', 'unicode-properties'];
  return join(
    chain.reduce((from, name) => findPackage(name, from), join(ROOT, 'server')),
    'data.trie',
  );
}

/** Has the lockfile's versions in it, because npm would follow neither that nor the overrides for Node 20. */
export async function bundleServer(outfile: string): Promise<void> {
  const { warnings } = await build({
    absWorkingDir: ROOT,
    entryPoints: {
      [basename(outfile, '.cjs')]: 'server/src/main.ts',
      'report-thread': 'server/src/platform/pdf/report-thread.ts',
    },
    outdir: dirname(outfile),
    outExtension: { '.js': '.cjs' },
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
  await copyFile(unicodeTable(), join(dirname(outfile), 'data.trie'));
}
