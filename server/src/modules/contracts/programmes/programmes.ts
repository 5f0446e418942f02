import { programmesApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  type Context,
  defineResource,
  inContract,
  refuse,
  requireReferences,
  saveRecord,
  type Stored,
  updateRecords,
} from '../../../platform';
import { copyMasterChecklist } from '../checklists/copy-checklists';
import { settingsOf } from '../client-contracts/contract-settings';
import { categoryOfType } from '../equipment/structure/types';
import { requireMode } from '../rates/recurring-modes';
import { coversCategory } from '../suppliers/covers';
import { checkFrequency } from './check-frequency';
import { programmeList } from './programme-list';
import type { ProgrammeInput } from './tables';

type Values = ProgrammeInput & { tolerance_days: number };

async function standardFor(
  { db }: Context,
  id: number | null,
  currentId?: number | null,
): Promise<Stored<'maintenance_standards'> | undefined> {
  if (!id) return undefined;
  const standard = await db
    .selectFrom('maintenance_standards')
    .selectAll()
    .where('id', '=', id)
    .forShare()
    .executeTakeFirst();
  return standard && (standard.active || id === currentId)
    ? standard
    : refuse('Choose an active maintenance standard', 'maintenance_standard_id');
}

async function withDefaults(
  ctx: Context,
  input: ProgrammeInput,
  standardId?: number | null,
): Promise<Values> {
  const { contract_id } = input;
  const rate = await ctx.db
    .selectFrom('sor_items')
    .selectAll()
    .where('id', '=', input.sor_item_id)
    .executeTakeFirst();
  if (rate?.is_maintenance === false) refuse('Choose a rate that is marked for maintenance', 'sor_item_id');
  const standard = await standardFor(ctx, input.maintenance_standard_id, standardId);
  const standardChecklist = async (): Promise<number | null> =>
    standard?.checklist_template_id
      ? (await copyMasterChecklist(ctx, contract_id, standard.checklist_template_id)).id
      : null;
  return {
    ...input,
    equipment_group_id:
      input.equipment_group_id ?? (input.property_type ? null : (rate?.equipment_group_id ?? null)),
    sor_recurring_mode_id:
      input.sor_recurring_mode_id ?? rate?.sor_recurring_mode_id ?? standard?.sor_recurring_mode_id ?? null,
    checklist_template_id:
      input.checklist_template_id ?? rate?.checklist_template_id ?? (await standardChecklist()),
    tolerance_days:
      input.tolerance_days ??
      rate?.tolerance_period ??
      (await settingsOf(ctx, contract_id)).default_tolerance_days,
  };
}

/** The supplier must be able to do the work, and those in charge must be on the contract. */
async function checkPeople({ db }: Context, values: Values): Promise<void> {
  const category = sql`(
    select category.tree_key from equipment_groups type
    join service_categories category on category.id = ${categoryOfType(sql`type.tree_key`)}
    where type.id = ${values.equipment_group_id}
  )`;
  const { rows } = await sql<Record<'is_uncovered' | 'is_rival_team' | 'has_duty', boolean>>`
    select
      exists (
        select from supplier_contracts own
        where own.id = ${values.supplier_contract_id} and ${category} is not null and not ${coversCategory(category)}
      ) as is_uncovered,
      exists (
        select from teams where id = ${values.team_in_charge_id}
          and supplier_id <> (select supplier_id from supplier_contracts where id = ${values.supplier_contract_id})
      ) as is_rival_team,
      exists (
        select from user_duties join users on users.id = user_id
        where user_id = ${values.staff_in_charge_id} and contract_id = ${values.contract_id} and users.kind <> 'tenant'
      ) as has_duty
  `.execute(db);
  if (rows[0]?.is_uncovered)
    refuse("This supplier contract does not cover the equipment type's category", 'supplier_contract_id');
  if (rows[0]?.is_rival_team)
    refuse("Choose one of your own teams, or one of this supplier's", 'team_in_charge_id');
  if (values.staff_in_charge_id && !rows[0]?.has_duty)
    refuse('Choose someone who has a duty on this contract', 'staff_in_charge_id');
}

export const programmes = defineResource(programmesApi, {
  table: 'programmes',
  list: programmeList,
  locate: inContract,
  async save(ctx, input, before) {
    await requireReferences(ctx, input.contract_id, input, {
      equipment_group_id: 'equipment_groups',
      sor_item_id: 'sor_items',
      checklist_template_id: 'checklist_templates',
      supplier_contract_id: 'supplier_contracts',
      team_in_charge_id: 'teams',
    });
    await requireMode(ctx, input.sor_recurring_mode_id);
    const values = await withDefaults(ctx, input, before?.maintenance_standard_id);
    if (Boolean(values.equipment_group_id) === Boolean(values.property_type))
      refuse('Choose either an equipment type or a property type', 'equipment_group_id');
    await checkPeople(ctx, values);
    const programme = await saveRecord(ctx, 'programmes', values, before);
    await checkFrequency(ctx, { programme: programme.id });
    return programme;
  },
});

/** For someone who has left a contract. */
export async function releaseFromProgrammes(ctx: Context, contractId: number, userId: number): Promise<void> {
  const theirs = await ctx.db
    .selectFrom('programmes')
    .selectAll()
    .where('contract_id', '=', contractId)
    .where('staff_in_charge_id', '=', userId)
    .forNoKeyUpdate()
    .execute();
  await updateRecords(
    ctx,
    'programmes',
    theirs.map((before) => ({ before, changes: { staff_in_charge_id: null } })),
  );
}
