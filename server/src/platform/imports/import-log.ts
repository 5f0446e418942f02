import type { ImportProblem } from '@precinct/shared-api';
import { type Insertable, sql } from 'kysely';
import type { Context } from '../context';
import type { Tables } from '../db/tables';

const PROBLEMS_KEPT = 10_000;

export type ImportLogEntry = Omit<Insertable<Tables['import_logs']>, 'user_id' | 'created_at'>;

export async function writeImportLog(
  { db, actor, now }: Context,
  entry: ImportLogEntry,
  problems: ImportProblem[],
): Promise<number> {
  const { id } = await db
    .insertInto('import_logs')
    .values({ ...entry, user_id: actor.id, created_at: now.toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await sql`
    insert into import_problems (import_log_id, line, "column", message)
    select ${id}, line, "column", message
    from jsonb_populate_recordset(null::import_problems, ${JSON.stringify(problems.slice(0, PROBLEMS_KEPT))})
  `.execute(db);
  return id;
}
