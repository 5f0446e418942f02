import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { SystemContext } from '../../platform';
import { groupsOf } from '../contracts';

export const fingerprintOf = (content: object): string =>
  createHash('sha256').update(JSON.stringify(content)).digest('base64');

/** A template as it is now, which later changes leave alone. A record that has two checklists gives each a purpose. */
export async function copyChecklist(
  ctx: SystemContext,
  templateId: number,
  purpose = 'main',
): Promise<number> {
  const { db } = ctx;
  const { name } = await db
    .selectFrom('checklist_templates')
    .select('name')
    .where('id', '=', templateId)
    .executeTakeFirstOrThrow();
  const entries = (await groupsOf(ctx, templateId)).flatMap((group) =>
    group.entries.map(
      ({ label, kind, required, hint, choices, failing_choices, min_value, max_value, unit }) => ({
        group_name: group.name,
        label,
        kind,
        required,
        hint,
        choices,
        failing_choices,
        min_value,
        max_value,
        unit,
      }),
    ),
  );
  const fingerprint = fingerprintOf({ templateId, purpose, name, entries });
  const added = await db
    .insertInto('checklist_copies')
    .values({ fingerprint, name })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added)
    return (
      await db
        .selectFrom('checklist_copies')
        .select('id')
        .where('fingerprint', '=', fingerprint)
        .executeTakeFirstOrThrow()
    ).id;

  const rows = entries.map((entry, at) => ({ ...entry, checklist_copy_id: added.id, sequence: at + 1 }));
  const columns = sql`checklist_copy_id, sequence, group_name, label, kind, required, hint, choices, failing_choices, min_value, max_value, unit`;
  await sql`
    insert into checklist_copy_entries (${columns})
    select ${columns} from jsonb_populate_recordset(null::checklist_copy_entries, ${JSON.stringify(rows)})
  `.execute(db);
  return added.id;
}
