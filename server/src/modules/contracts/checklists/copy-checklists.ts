import type { Copied } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  authorize,
  type Context,
  insertRecord,
  insertRecords,
  notFound,
  ofOwner,
  requireContract,
} from '../../../platform';
import type { EntryDetails } from './tables';
import { groupsOf } from './templates';

export interface WholeChecklist {
  name: string;
  description: string | null;
  master_id?: number;
  groups: { name: string; entries: EntryDetails[] }[];
}

/** The contract's checklist of this name, which is added if it has none. */
export async function ensureChecklist(
  ctx: Context,
  contract_id: number,
  { groups, ...details }: WholeChecklist,
): Promise<{ id: number; isNew: boolean }> {
  const known = await ctx.db
    .selectFrom('checklist_templates')
    .select('id')
    .where(ofOwner(contract_id))
    .where(sql<boolean>`lower(name) = lower(${details.name})`)
    .executeTakeFirst();
  if (known) return { id: known.id, isNew: false };

  authorize(ctx.actor, 'checklist_template:create', { contract_id });
  const { id } = await insertRecord(ctx, 'checklist_templates', { ...details, contract_id });
  for (const [at, { name, entries }] of groups.entries()) {
    const group = await insertRecord(ctx, 'checklist_groups', {
      contract_id,
      checklist_template_id: id,
      name,
      sequence: at + 1,
    });
    await insertRecords(
      ctx,
      'checklist_entries',
      entries.map(
        ({ label, kind, required, hint, choices, failing_choices, min_value, max_value, unit }, place) => ({
          label,
          kind,
          required,
          hint,
          choices,
          failing_choices,
          min_value,
          max_value,
          unit,
          contract_id,
          checklist_group_id: group.id,
          sequence: place + 1,
        }),
      ),
    );
  }
  return { id, isNew: true };
}

export async function copyMasterChecklist(
  ctx: Context,
  contractId: number,
  masterId: number,
): Promise<{ id: number; isNew: boolean }> {
  const master = await ctx.db
    .selectFrom('checklist_templates')
    .select(['name', 'description'])
    .where('id', '=', masterId)
    .where(ofOwner(null))
    .executeTakeFirst();
  if (!master) notFound('master checklist');
  return ensureChecklist(ctx, contractId, {
    ...master,
    master_id: masterId,
    groups: await groupsOf(ctx, masterId),
  });
}

export async function cloneMasterChecklists(
  ctx: Context,
  { contract_id, ids }: { contract_id: number; ids: number[] },
): Promise<Copied> {
  await requireContract(ctx, contract_id);
  authorize(ctx.actor, 'checklist_template:create', { contract_id });
  const copied = { added: 0, skipped: 0 };
  for (const id of new Set(ids))
    copied[(await copyMasterChecklist(ctx, contract_id, id)).isNew ? 'added' : 'skipped'] += 1;
  return copied;
}
