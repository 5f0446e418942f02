import type { PGlite } from '@electric-sql/pglite';
import { Mutex } from 'async-mutex';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';
import type { Instance } from './pglite-instance';

function connectionTo(pglite: PGlite): DatabaseConnection {
  return {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      // As with node-postgres, text without parameters may hold several statements.
      const result =
        parameters.length > 0 ? await pglite.query(sql, [...parameters]) : (await pglite.exec(sql)).at(-1);
      return { rows: (result?.rows ?? []) as Row[], numAffectedRows: BigInt(result?.affectedRows ?? 0) };
    },
    streamQuery() {
      throw new Error('A cursor would hold the only connection. Read in batches instead');
    },
  };
}

/** PGlite has one connection, so whoever acquires it holds a lock until their transaction ends. */
export function pgliteDialect(first: Instance, restart: () => Promise<Instance>): Dialect {
  const lock = new Mutex();
  let instance = first;
  const run = async (statement: string): Promise<void> => void (await instance.pglite.exec(statement));
  const driver: Driver = {
    init: () => Promise.resolve(),
    async acquireConnection() {
      await lock.acquire();
      try {
        // Only between holders, so that no transaction goes on in an instance that never saw its start.
        if (instance.hasCrashed()) instance = await restart();
        return connectionTo(instance.pglite);
      } catch (error) {
        lock.release();
        throw error;
      }
    },
    beginTransaction: () => run('begin'),
    commitTransaction: () => run('commit'),
    rollbackTransaction: () => run('rollback'),
    async releaseConnection() {
      try {
        // A script that failed between its own BEGIN and COMMIT must not poison the next holder.
        if (!instance.hasCrashed() && instance.pglite.isInTransaction()) await run('rollback');
      } finally {
        lock.release();
      }
    },
    destroy: () => lock.runExclusive(() => (instance.hasCrashed() ? undefined : instance.pglite.close())),
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new PostgresAdapter(),
    createQueryCompiler: () => new PostgresQueryCompiler(),
    createIntrospector: (db) => new PostgresIntrospector(db),
  };
}
