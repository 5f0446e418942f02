import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { scenarios } from './scenarios';
import { loadDemo, Trial } from './trial';

const USAGE = `Usage: pnpm test:faults [--seed 1] [--kills 50] [${Object.keys(scenarios).join(' ')}]`;

async function run() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seed: { type: 'string', default: '1' }, kills: { type: 'string', default: '50' } },
  });
  const names = positionals.length > 0 ? positionals : Object.keys(scenarios);
  const kills = Number(values.kills);
  if (!(kills > 0) || names.some((name) => !Object.hasOwn(scenarios, name))) throw new Error(USAGE);

  const folder = mkdtempSync(join(tmpdir(), 'precinct-faults-'));
  // PostgreSQL may run as another user.
  chmodSync(folder, 0o711);
  console.log(`Loading the demo into ${folder}`);
  const demo = await loadDemo(folder);
  const failed: string[] = [];
  for (const name of names) {
    const [trial, start] = [new Trial(demo, join(folder, name), `${values.seed} ${name}`), Date.now()];
    const interrupt = () => void trial.clearUp().finally(() => process.exit(130));
    process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
    try {
      const figures = await scenarios[name]!(trial, { kills });
      console.log([`PASS ${name} (${Math.round((Date.now() - start) / 1000)} s)`, ...figures].join('\n  '));
    } catch (error) {
      failed.push(name);
      console.error(`FAIL ${name}`, error, trial.workload?.caller.outcomes);
    }
    await trial.clearUp();
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}. The logs are kept in ${folder}`);
  rmSync(folder, { recursive: true });
}

run().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
