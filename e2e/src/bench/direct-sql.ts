import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Estate } from './estate';
import { sample } from './measurement';

type Database = NonNullable<Estate['database']>;

interface Statement {
  text: string;
  values: (string | null)[];
}

/** Each is followed by its parameters, if it has any. The job queue's own are left out. */
function statementsIn(log: string): Statement[] {
  const entries = log.split(/^@@ /m);
  return entries.flatMap((entry, at) => {
    const text = /^LOG: {2}(?:statement|execute [^:]*): (.*)/s.exec(entry)?.[1];
    if (!text || /pgboss|alter system|pg_reload_conf/.test(text)) return [];
    const given = /^DETAIL: {2}parameters: (.*)/is.exec(entries[at + 1] ?? '')?.[1] ?? '';
    const values = [...given.matchAll(/\$\d+ = (?:NULL|'((?:[^']|'')*)')/g)].map(
      ([, value]) => value?.replaceAll("''", "'") ?? null,
    );
    return { text, values };
  });
}

async function logStatements(client: pg.Client, level: 'all' | 'none'): Promise<void> {
  await client.query(`alter system set log_statement = '${level}'`);
  await client.query('select pg_reload_conf()');
  await sleep(100);
}

/** Takes the statements of one call from PostgreSQL's log, and times them on a connection of its own. */
export async function sampleDirectly(
  { url, log }: Database,
  runs: number,
  call: () => Promise<unknown>,
): Promise<number[]> {
  const client = new pg.Client({ connectionString: url, options: '-c jit=off' });
  await client.connect();
  try {
    await logStatements(client, 'all');
    const start = readFileSync(log).length;
    await call();
    await logStatements(client, 'none');
    const statements = statementsIn(readFileSync(log).subarray(start).toString());
    if (statements.length === 0) throw new Error('The call logged no statement');
    return await sample(runs, async () => {
      for (const statement of statements) await client.query(statement);
    });
  } finally {
    await client.end();
  }
}
