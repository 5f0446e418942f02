import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { runNode } from '../run-node';
import { remoteNames, ROOT, SHELL } from '../workspace';
import { isStale } from './input-hash';

/** Builds each package whose inputs have changed, in a process of its own, as its team would. */
export async function buildStale(): Promise<void> {
  const queue = [SHELL, ...remoteNames()].filter(isStale);
  if (queue.length > 0) console.log(`Building ${queue.join(', ')}`);
  async function work(): Promise<void> {
    for (let name = queue.shift(); name; name = queue.shift()) {
      await runNode([join(ROOT, 'tooling/bin/precinct-build.cjs')], { cwd: join(ROOT, name) });
    }
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, work));
}
