import { buildStale } from './build/build-stale';
import { runCommand } from './run-node';
import { runServer } from './run-server';

runCommand(async () => {
  await buildStale();
  runServer();
});
