import { join } from 'node:path';
import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import { containerName, type RemotesDocument } from '@precinct/shared-api/federation';
import HtmlPlugin from 'html-webpack-plugin';
import webpack, { type Compiler, type Configuration } from 'webpack';
import DevServer from 'webpack-dev-server';
import { buildStale } from './build/build-stale';
import { remoteTable } from './build/remote-table';
import { runCommand } from './run-node';
import { runServer } from './run-server';
import { webpackConfig } from './webpack/preset';
import { findRemote, nameOf, remoteFolders, ROOT, SHELL } from './workspace';

const DEV_PATH = '/dev/';
const DEV_ENTRY = `${DEV_PATH}remoteEntry.js`;

function hotConfig(folder: string): Configuration {
  const name = nameOf(folder);
  const config = webpackConfig(folder, 'development', 'dev');
  return {
    ...config,
    output: { ...config.output, publicPath: name === SHELL ? '/' : DEV_PATH },
    plugins: [
      ...(config.plugins ?? []),
      new ReactRefreshPlugin({ overlay: false, library: containerName(name) }),
    ],
  };
}

/** React Refresh must be in place before React starts, so the remote's entry loads ahead of the shell. */
function loadRemoteFirst(shell: Compiler): void {
  shell.hooks.compilation.tap('remote-first', (compilation) => {
    HtmlPlugin.getCompilationHooks(compilation).beforeAssetTagGeneration.tap('remote-first', (page) => {
      page.assets.js.unshift(DEV_ENTRY);
      return page;
    });
  });
}

/** The server's remotes, with this one's route table read afresh from its source. */
async function remotesWith(
  folder: string | undefined,
  api: string,
  authorization = '',
): Promise<RemotesDocument> {
  const document = (await (
    await fetch(`${api}/remotes.json`, { headers: { authorization } })
  ).json()) as RemotesDocument;
  if (!folder) return document;
  const others = document.remotes.filter(({ name }) => name !== nameOf(folder));
  return { ...document, remotes: [...others, { ...remoteTable(folder, 'dev'), entry: DEV_ENTRY }] };
}

runCommand(async () => {
  const [asked] = process.argv.slice(2);
  const remote = asked === undefined ? undefined : findRemote(asked);
  const shell = join(ROOT, SHELL);
  await buildStale([shell, ...remoteFolders().filter((folder) => folder !== remote)]);

  const port = Number(process.env.PORT ?? 4400);
  const api = `http://127.0.0.1:${port + 1}`;
  runServer({ PORT: String(port + 1), PUBLIC_URL: `http://127.0.0.1:${port}` });

  const compiler = webpack([shell, ...(remote ? [remote] : [])].map(hotConfig));
  if (remote && compiler.compilers[0]) loadRemoteFirst(compiler.compilers[0]);
  const options: DevServer.Configuration = {
    host: '127.0.0.1',
    port,
    hot: true,
    static: false,
    setupExitSignals: false,
    devMiddleware: { stats: 'minimal' },
    proxy: [{ context: ['/api/', '/auth/', '/remotes/', '/config.json'], target: api }],
    setupMiddlewares(middlewares, { app }) {
      app?.get(
        '/remotes.json',
        (request, response, next) =>
          void remotesWith(remote, api, request.headers.authorization).then(
            (body) => response.json(body),
            next,
          ),
      );
      return middlewares;
    },
  };
  await new DevServer(options, compiler).start();
});
