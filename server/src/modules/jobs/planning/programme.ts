import { wallClock } from '@precinct/shared-api';
import { type RateFlag, rateFlags, type RecurrenceUnit } from '@precinct/shared-api/contracts';
import type { Assignees } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import { type Context, notFound, refuse, requireContract, type Stored } from '../../../platform';
import { copyChecklist, fingerprintOf } from '../../checklists';
import { categoryOfType } from '../../contracts';

export interface Programme extends Stored<'programmes'> {
  contract: Stored<'contracts'>;
  /** In the contract's time zone. */
  today: string;
  supplier_id: number | null;
  /** Null: as required. */
  interval: { every: number; unit: RecurrenceUnit } | null;
  /** Its rate counts the next job from the last completion. */
  floats: boolean;
}

/** A programme on one of the actor's contracts. Unless it is only read, it and its contract must be active. */
export async function requireProgramme(
  ctx: Context,
  id: number,
  { contract_id, toRead = false }: { contract_id?: number; toRead?: boolean } = {},
): Promise<Programme> {
  const found = await ctx.db
    .selectFrom('programmes')
    .leftJoin('supplier_contracts', 'supplier_contracts.id', 'programmes.supplier_contract_id')
    .leftJoin('recurring_modes as mode', 'mode.id', 'programmes.sor_recurring_mode_id')
    .leftJoin('sor_items', 'sor_items.id', 'programmes.sor_item_id')
    .selectAll('programmes')
    .select([
      'supplier_contracts.supplier_id',
      'mode.every',
      'mode.unit',
      'last_activity_to_upcoming_activity as floats',
    ])
    .where('programmes.id', '=', id)
    .executeTakeFirst();
  if (!found || found.contract_id !== (contract_id ?? found.contract_id)) notFound('programme');
  const contract = await requireContract(ctx, found.contract_id);
  if (!toRead && !found.active) refuse(`${found.name} is not active`, 'maintenance_id');
  if (!toRead && contract.status !== 'Active')
    refuse(`${contract.name} is ${contract.status}. Jobs can be made only on an Active contract`);
  const { every, unit, floats, ...programme } = found;
  const interval = every && unit ? { every, unit } : null;
  return {
    ...programme,
    contract,
    today: wallClock(ctx.now, contract.time_zone).date,
    interval,
    floats: floats ?? false,
  };
}

export function assigneesOf({ supplier_id, team_in_charge_id, staff_in_charge_id }: Assignees): Assignees {
  return { supplier_id, team_in_charge_id, staff_in_charge_id };
}

const FLAGS_WITHOUT_RATE: RateFlag[] = [
  'is_allow_auto_fill_checklist_mobile',
  'is_allow_uploading_photos_gallery_mobile',
];

/** What a job that is made now copies from its programme and its rate. */
export async function currentRules(ctx: Context, programme: Programme): Promise<number> {
  const { db } = ctx;
  const rate = await db
    .selectFrom('sor_items')
    .selectAll()
    .where('id', '=', programme.sor_item_id)
    .executeTakeFirst();
  const type = await db
    .selectFrom('equipment_groups')
    .select(categoryOfType(sql`equipment_groups.tree_key`).as('category'))
    .where('id', '=', programme.equipment_group_id)
    .executeTakeFirst();
  const preCondition = rate?.pre_condition_checklist_template_id;
  const rules = {
    sor_item_id: rate?.id ?? null,
    service_category_id: rate?.service_category_id ?? type?.category ?? null,
    instructions: programme.description,
    flags: rate ? (Object.keys(rateFlags) as RateFlag[]).filter((flag) => rate[flag]) : FLAGS_WITHOUT_RATE,
    preset_actions: rate?.preset_actions ?? [],
    geo_fencing_applicable_states: rate?.geo_fencing_applicable_states ?? [],
    number_of_required_signature: rate?.number_of_required_signature ?? 0,
    checklist_id:
      programme.checklist_template_id && (await copyChecklist(ctx, programme.checklist_template_id)),
    pre_condition_id: preCondition ? await copyChecklist(ctx, preCondition, 'pre-condition') : null,
  };
  const fingerprint = fingerprintOf(rules);
  await db
    .insertInto('job_rules')
    .values({ ...rules, fingerprint })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (
    await db
      .selectFrom('job_rules')
      .select('id')
      .where('fingerprint', '=', fingerprint)
      .executeTakeFirstOrThrow()
  ).id;
}
