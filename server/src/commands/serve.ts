import { demoSignIn, loadDemoIntoEmptyStore } from '../demo/load-demo';
import { setUpLink } from '../modules/admin';
import { openPrecinct } from '../open-precinct';
import { type Config, StartupError } from '../platform/config';
import { servePortal } from '../platform/http/serve-portal';
import { adoptBundledRemotes } from '../platform/releases/adopt-bundled';
import { listenForTasks } from './tasks';

export async function serve(config: Config, { demo }: { demo: boolean }): Promise<void> {
  const precinct = await openPrecinct(config);
  try {
    if (demo && (await loadDemoIntoEmptyStore(precinct.newContext()))) await precinct.engine.upkeep();
    await adoptBundledRemotes(precinct.newContext());
    await servePortal(precinct, demo ? await demoSignIn(precinct.newContext()) : null);
    if (!config.databaseUrl) await listenForTasks(precinct);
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
  const link = await setUpLink(precinct.newContext());
  if (link) console.log(`Create the first super user here, within a day: ${link}`);
  console.log(`Precinct is running at ${config.publicUrl}`);
}
