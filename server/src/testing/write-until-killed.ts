import { sql } from 'kysely';
import { openEmbedded } from '../platform/db/embedded-engine';

/** Counts upwards in the embedded store of the given folder, and prints each number once it is committed. */
async function writeUntilKilled(dataDir: string) {
  const { db } = await openEmbedded(dataDir, console.error);
  await sql`create table counted (n int primary key)`.execute(db);
  for (let n = 1; ; n += 1) {
    await sql`insert into counted values (${n})`.execute(db);
    await new Promise((printed) => process.stdout.write(`${n}\n`, printed));
  }
}

void writeUntilKilled(process.argv[2]!);
