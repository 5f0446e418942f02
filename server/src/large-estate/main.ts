import { sql } from 'kysely';
import { loadDemoIntoEmptyStore } from '../demo/load-demo';
import { openPrecinct } from '../open-precinct';
import { inTransaction } from '../platform';
import { readConfig } from '../platform/config';
import { addEstate } from './add-estate';
import { planOf } from './plan';

/** Fills the store that the environment names with the demo and the benchmark's estate. Its argument is the scale: 1 for a million jobs. */
async function main(): Promise<void> {
  const precinct = await openPrecinct(readConfig(process.env));
  try {
    await loadDemoIntoEmptyStore(precinct.newContext());
    await inTransaction(precinct.newContext(), (ctx) => addEstate(ctx, planOf(Number(process.argv[2] ?? 1))));
    await sql`vacuum (analyze)`.execute(precinct.engine.db);
  } finally {
    await precinct.close();
  }
}

void main();
