import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { runNode } from '../run-node';
import { nameOf, remoteFolders, ROOT, SHELL } from '../workspace';
import { isStale } from './input-hash';

/** Builds each package whose inputs have changed, in a process of its own, as its team would. */
export async function buildStale(folders = [join(ROOT, SHELL), ...remoteFolders()]): Promise<void> {
  const queue = folders.filter(isStale);
  if (queue.length > 0) console.log(`Building ${queue.map(nameOf).join(', ')}`);
  async function work(): Promise<void> {
    for (let cwd = queue.shift(); cwd; cwd = queue.shift())
      await runNode([join(ROOT, 'tooling/bin/precinct-build.cjs')], { cwd });
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, work));
}
