import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { StartupError } from '../config';
import type { Engine } from './engine';
import { withPreparedStatements } from './prepared-statements';
import type { Tables } from './tables';
import { typeParsers } from './type-parsers';

const TEXT_ARRAY_OID = 1009;

function agreedTypes(): pg.TypeOverrides {
  const types = new pg.TypeOverrides();
  const parseArray = types.getTypeParser(TEXT_ARRAY_OID) as unknown as (text: string) => (string | null)[];
  for (const { oid, arrayOid, parse } of typeParsers) {
    types.setTypeParser(oid, (text: string): unknown => parse(text));
    types.setTypeParser(arrayOid, (text) =>
      parseArray(text).map((item) => (item === null ? null : parse(item))),
    );
  }
  return types;
}

export async function openPostgres(
  connectionString: string,
  onError: (error: Error) => void,
): Promise<Engine> {
  const pool = new pg.Pool({
    connectionString,
    types: agreedTypes(),
    connectionTimeoutMillis: 15_000,
    // A connection keeps its prepared statements, and a new one makes room for others.
    idleTimeoutMillis: 600_000,
    maxLifetimeSeconds: 1_800,
    options: '-c TimeZone=UTC -c DateStyle=ISO -c jit=off',
  });
  // Without listeners, a dropped connection would end the process. Its query fails by itself.
  // The pool repeats its client's error, with the whole client attached, which does not belong in a log.
  pool
    .on('error', () => undefined)
    .on('connect', (client) => client.on('error', ({ message }) => onError(new Error(message))));
  await pool.query('select 1').catch(async (error: Error) => {
    await pool.end();
    throw new StartupError(`Cannot reach the database at DATABASE_URL: ${error.message}`);
  });
  return {
    db: new Kysely<Tables>({ dialect: new PostgresDialect({ pool: withPreparedStatements(pool) }) }),
    executeSql: (text, values) => pool.query(text, values),
    upkeep: () => Promise.resolve(),
    async inTurn(work) {
      const holder = await pool.connect();
      try {
        await holder.query("select pg_advisory_lock(hashtext('in turn'))");
        return await work();
      } finally {
        // Ending the connection frees the lock, whatever state it is in.
        holder.release(true);
      }
    },
    close: () => pool.end(),
  };
}
