import { parseArgs } from 'node:util';
import { demoSignIn, loadDemoIntoEmptyStore } from './demo/load-demo';
import { openPrecinct } from './open-precinct';
import { readConfig, StartupError } from './platform/config';
import { servePortal } from './platform/http/serve-portal';
import { adoptBundledRemotes } from './platform/releases/adopt-bundled';

async function serve(): Promise<void> {
  const { values: flags } = parseArgs({ options: { demo: { type: 'boolean', default: false } } });
  const config = readConfig(process.env);
  const precinct = await openPrecinct(config);
  try {
    if (flags.demo && (await loadDemoIntoEmptyStore(precinct.newContext()))) await precinct.engine.upkeep();
    await adoptBundledRemotes(precinct.newContext());
    await servePortal(precinct, flags.demo ? await demoSignIn(precinct.newContext()) : null);
    await precinct.startWorkers();
    await precinct.http.listen({ port: config.port, host: config.host });
  } catch (error) {
    await precinct.close();
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw isTaken ? new StartupError(`Port ${config.port} is in use. Set PORT to another`) : error;
  }

  let closing: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void (closing ??= precinct.close().then(() => process.exit(0))));
  }
  console.log(`Precinct is running at ${config.publicUrl}`);
}

serve().catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
});
