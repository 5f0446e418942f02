import type { Generated, Kysely } from 'kysely';

/** Every table, by name. Its owner adds it from its own `tables.ts`, with `declare module`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tables {}

export type Db = Kysely<Tables>;

/** A business record. Instants are ISO text, dates `YYYY-MM-DD` and `numeric` is text, on both engines. */
export interface Versioned {
  id: Generated<number>;
  version: Generated<number>;
}
