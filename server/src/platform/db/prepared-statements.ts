import { type PostgresPool, type PostgresPoolClient, sql } from 'kysely';
import type pg from 'pg';

const MARK = '/* by key */';

/** Ends a read whose best plan is the same whatever its values, so that it is planned only once. */
export const BY_KEY = sql.raw(MARK);

/** On each connection. Any further statement is planned each time, until the pool renews the connection. */
const MAX_PREPARED = 300;

/** A statement that carries many rows deserves a plan of its own. */
const isSmall = (value: unknown): boolean =>
  Array.isArray(value) ? value.length <= 100 : typeof value !== 'string' || value.length <= 5_000;

function preparing(connection: pg.PoolClient): PostgresPoolClient {
  const names = new Map<string, string>();
  let isInTransaction = false;

  function nameFor(text: string, values: unknown[]): string | undefined {
    if (values.length === 0 || !(isInTransaction || text.endsWith(MARK)) || !values.every(isSmall))
      return undefined;
    if (!names.has(text) && names.size < MAX_PREPARED) names.set(text, `s${names.size}`);
    return names.get(text);
  }

  function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (/^(begin|start transaction|commit$|rollback$)/.test(text))
      isInTransaction = !/^(commit|rollback)/.test(text);
    return connection.query({ name: nameFor(text, values), text, values });
  }
  return { query, release: () => connection.release() } as unknown as PostgresPoolClient;
}

/**
 * Planning takes most of the time of a small statement, and a write runs dozens. So those of a transaction are prepared.
 * Other reads are not, unless marked: a list's best plan depends on its filter's values.
 */
export function withPreparedStatements(pool: pg.Pool): PostgresPool {
  const clients = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  return {
    async connect() {
      const connection = await pool.connect();
      const client = clients.get(connection) ?? preparing(connection);
      clients.set(connection, client);
      return client;
    },
    end: () => pool.end(),
  };
}
