import { join } from 'node:path';
import { transformFileSync } from '@swc/core';
import type { WebpackPluginFunction } from 'webpack';

/** The worker needs an address that never changes, and none of the federation's runtime, so it is no entry. */
export const emitServiceWorker: WebpackPluginFunction = (compiler) => {
  compiler.hooks.thisCompilation.tap('service-worker', (compilation) => {
    const { code } = transformFileSync(join(compiler.context, 'src/offline/service-worker.ts'), {
      jsc: { target: 'es2022', parser: { syntax: 'typescript' } },
    });
    // Not every browser runs a worker that is a module.
    const script = code.replace(/^export \{ ?\};?$/m, '');
    compilation.emitAsset('service-worker.js', new compiler.webpack.sources.RawSource(script));
  });
};
