import { sql } from 'kysely';
import { ofOwner, refuse, type SystemContext } from '../../../../platform';

/**
 * Checks one owner's custom fields after a change to them or to the tree. A key means one thing across the owner,
 * because lists filter and export by it, and no asset is left with a value that has no field to show it.
 */
export async function checkFieldsFit(
  { db }: SystemContext,
  contractId: number | null,
  field?: string,
): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('tree equipment_groups'), ${contractId ?? 0})`.execute(db);
  const fields = sql`(
    select field.*, type.tree_key, type.path from equipment_fields field
    join equipment_groups type on type.id = field.equipment_group_id
    where ${ofOwner(contractId, 'field.contract_id')}
  )`;
  const { rows } = await sql<{ problem: string }>`
    with fields as ${fields}
    select format('%s has the field %s already', upper.path, upper.label) as problem
    from fields upper join fields lower on lower.key = upper.key and lower.id <> upper.id
    where starts_with(lower.tree_key, upper.tree_key)
    union all
    select format('%s is a %s field on %s. Give this one the same kind or another name', older.label, older.kind, older.path)
    from fields older join fields newer on newer.key = older.key and newer.id > older.id and newer.kind <> older.kind
    union all
    select format('%s would lose the value "%s". Clear it on the assets that have one first', equipment_tag, held.value)
    from equipment
    join equipment_groups type on type.id = equipment.equipment_group_id
    cross join jsonb_each_text(custom_fields) held
    where equipment.contract_id = ${contractId} and not exists (
      select from fields where fields.key = held.key and starts_with(type.tree_key, fields.tree_key)
        and (kind <> 'Choice' or held.value = any(choices))
    )
    limit 1
  `.execute(db);
  if (rows[0]) refuse(rows[0].problem, field);
}
