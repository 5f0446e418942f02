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
export function pgliteDialect(pglite: PGlite): Dialect {
  const lock = new Mutex();
  const connection = connectionTo(pglite);
  const run = async (statement: string): Promise<void> => void (await pglite.exec(statement));
  const driver: Driver = {
    init: () => Promise.resolve(),
    acquireConnection: () => lock.acquire().then(() => connection),
    beginTransaction: () => run('begin'),
    commitTransaction: () => run('commit'),
    rollbackTransaction: () => run('rollback'),
    async releaseConnection() {
      try {
        // A script that failed between its own BEGIN and COMMIT must not poison the next holder.
        if (pglite.isInTransaction()) await run('rollback');
      } finally {
        lock.release();
      }
    },
    destroy: () => lock.runExclusive(() => pglite.close()),
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new PostgresAdapter(),
    createQueryCompiler: () => new PostgresQueryCompiler(),
    createIntrospector: (db) => new PostgresIntrospector(db),
  };
}
