import type { Db } from './tables';

export interface Engine {
  db: Db;
  /** Plain SQL on a connection of its own, for the job queue. */
  executeSql: (text: string, values?: unknown[]) => Promise<{ rows: unknown[] }>;
  /** Does what autovacuum does, on an engine that has none. Call it after a large write. */
  upkeep: () => Promise<void>;
  /** Runs the work while no other server on this database runs any that it was given. */
  inTurn: <Result>(work: () => Promise<Result>) => Promise<Result>;
  close: () => Promise<void>;
}
