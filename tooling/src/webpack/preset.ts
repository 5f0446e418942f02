import { join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { containerName } from '@precinct/shared-api/federation';
import HtmlPlugin from 'html-webpack-plugin';
import TerserPlugin from 'terser-webpack-plugin';
import { type Configuration, NormalModuleReplacementPlugin } from 'webpack';
import { nameOf, SHELL } from '../workspace';
import { emitServiceWorker } from './service-worker';
import { shareTable } from './share-table';

export type Mode = 'production' | 'development';

/** A chunk that has not come by then counts as failed, and its page offers to try again. */
const CHUNK_TIMEOUT_MS = 30_000;

function common(folder: string, mode: Mode, assetFolder: string): Configuration {
  const name = nameOf(folder);
  const fileName = `${assetFolder}[name]${mode === 'production' ? '.[contenthash:10]' : ''}.js`;
  const jsc = {
    target: 'es2022',
    parser: { syntax: 'typescript', tsx: true },
    transform: { react: { runtime: 'automatic', development: false, refresh: mode === 'development' } },
  };
  return {
    name,
    mode,
    context: folder,
    target: ['web', 'es2022'],
    devtool: mode === 'development' && 'cheap-module-source-map',
    output: {
      path: join(folder, 'dist'),
      uniqueName: containerName(name),
      filename: fileName,
      chunkFilename: fileName,
      assetModuleFilename: `${assetFolder}[name].[contenthash:10][ext]`,
      chunkLoadTimeout: CHUNK_TIMEOUT_MS,
    },
    resolve: { extensions: ['.tsx', '.ts', '.mjs', '.js'] },
    module: {
      rules: [
        { test: /\.tsx?$/, loader: require.resolve('swc-loader'), options: { jsc } },
        { test: /[\\/]antd[\\/]es[\\/]index\.js$/, loader: require.resolve('./trim-antd.cjs') },
        { test: /\.css$/, use: [require.resolve('style-loader'), require.resolve('css-loader')] },
      ],
    },
    optimization: { minimizer: [new TerserPlugin({ minify: TerserPlugin.swcMinify, parallel: false })] },
    performance: false,
  };
}

function federation(
  name: string,
  options: Partial<ConstructorParameters<typeof ModuleFederationPlugin>[0]>,
): ModuleFederationPlugin {
  return new ModuleFederationPlugin({
    name: containerName(name),
    // The default, version-first, asks every remote before it starts, so one that is down would blank the shell.
    shareStrategy: 'loaded-first',
    dts: false,
    dev: false,
    // Only the shell loads remotes, so a remote's runtime goes without that part.
    experiments: { optimization: { target: 'web', disableSnapshot: true, disableRemote: name !== SHELL } },
    ...options,
  });
}

export function webpackConfig(folder: string, mode: Mode, version: string): Configuration {
  const name = nameOf(folder);
  if (name === SHELL) {
    const config = common(folder, mode, 'assets/');
    return {
      ...config,
      entry: './src/index.ts',
      output: { ...config.output, publicPath: '/' },
      plugins: [
        new HtmlPlugin({ template: './src/index.html' }),
        emitServiceWorker,
        // A shared package is provided whole. The product speaks only English, so zod's other languages stay out.
        new NormalModuleReplacementPlugin(/zod[\\/]v4[\\/]locales[\\/]index\.js$/, './en.js'),
        federation(name, { shared: shareTable('shell') }),
      ],
    };
  }
  const config = common(folder, mode, '');
  const exposes = { './remote': './src/remote.ts' };
  return {
    ...config,
    entry: {},
    output: {
      ...config.output,
      publicPath: 'auto',
      // Errors from another origin keep their messages only with CORS.
      crossOriginLoading: 'anonymous',
      // A tab may try one version and then another, whose chunks have the same ids.
      chunkLoadingGlobal: `chunks ${name} ${version}`,
    },
    plugins: [
      federation(name, {
        filename: 'remoteEntry.js',
        exposes,
        manifest: false,
        shared: shareTable('remote'),
      }),
    ],
  };
}
