import { sql } from 'kysely';
import type { SystemContext } from '../context';
import { refuse } from '../errors';
import type { RecordTable } from '../records/write-records';
import { ofOwner } from './owners';

/** Checks that each id in an input names a row of the same contract, or in a master's input, a master. */
export async function requireReferences<Input extends object>(
  { db }: SystemContext,
  contractId: number | null | undefined,
  input: Input,
  tables: { [Field in keyof Input & string]?: RecordTable },
): Promise<void> {
  for (const [field, table] of Object.entries(tables) as [keyof Input & string, RecordTable][]) {
    if (!input[field]) continue;
    const { rows } = await sql<{ found: boolean; label: string | null }>`
      select exists (select from ${sql.table(table)} where id = ${input[field]} and ${ofOwner(contractId)}) as found,
        obj_description(${table}::text::regclass, 'pg_class') as label
    `.execute(db);
    const label = rows[0]?.label ?? table.replaceAll('_', ' ');
    if (!rows[0]?.found)
      refuse(`Choose one of ${contractId ? "this contract's" : 'the master'} ${label}`, field);
  }
}
