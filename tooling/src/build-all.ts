import { buildStale } from './build/build-stale';
import { runCommand } from './run-node';

runCommand(() => buildStale());
