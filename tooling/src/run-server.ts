import { type ChildProcess, spawn } from 'node:child_process';
import { ROOT } from './workspace';

/** Starts the server with the demo estate. This process passes signals on to it, and ends when it does. */
export function runServer(env: NodeJS.ProcessEnv = {}): ChildProcess {
  const server = spawn(process.execPath, ['--import', 'tsx', 'server/src/main.ts', '--demo'], {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => server.kill('SIGTERM'));
  server.on('exit', (code) => process.exit(code ?? 1));
  return server;
}
