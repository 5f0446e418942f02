import { formatDate, type ParsedInputOf, wallClock } from '@precinct/shared-api';
import type { hotButtonsApi } from '@precinct/shared-api/cases';
import { type HotButtonRemarkType } from '@precinct/shared-api/cases';
import {
  type Context,
  insertRecord,
  logActivities,
  nextNumber,
  pastMoment,
  refuse,
  requireContract,
  requireLocation,
  type Stored,
  syncParts,
  updateRecord,
  withIds,
} from '../../../platform';
import { isOffered, requireAsset, settingsOf, type SlaTargets, slaTargets } from '../../contracts';
import { orderScope } from '../../orders';
import type { ListedHotButton } from './hot-button-list';
import { noteOnOrder } from './links';
import { canOwn, tell } from './owners';

type Input = ParsedInputOf<typeof hotButtonsApi.create>;

const added = (ids: number[], before: number[] = []): number[] => ids.filter((id) => !before.includes(id));

/** What it names already may stay, even if that is no longer offered or lies outside the actor's duty. */
async function checkSubjects(ctx: Context, input: Input, before: ListedHotButton | undefined): Promise<void> {
  const { contract_id } = input;
  for (const id of added(input.property_ids, before?.property_ids))
    await requireLocation(ctx, contract_id, id);
  for (const id of added(input.equipment_ids, before?.equipment_ids))
    await requireAsset(ctx, { contract_id }, id);

  const categories = added(input.service_category_ids, before?.service_category_ids);
  const offered = await ctx.db
    .selectFrom('service_categories')
    .select('id')
    .where('contract_id', '=', contract_id)
    .where(withIds(categories))
    .where(isOffered('service_categories'))
    .execute();
  if (offered.length < new Set(categories).size)
    refuse("Choose among this contract's categories", 'service_category_ids');
}

async function saveSubjects(ctx: Context, hot_button_id: number, input: Input): Promise<void> {
  const subjects = [
    ...added([...new Set(input.property_ids)], [input.property_id]).map((property_id) => ({ property_id })),
    ...[...new Set(input.service_category_ids)].map((service_category_id) => ({ service_category_id })),
    ...[...new Set(input.equipment_ids)].map((equipment_id) => ({ equipment_id })),
  ];
  await syncParts(ctx, 'hot_button_subjects', {
    stored: await ctx.db
      .selectFrom('hot_button_subjects')
      .selectAll()
      .where('hot_button_id', '=', hot_button_id)
      .execute(),
    wanted: subjects.map((subject, position) => ({ ...subject, hot_button_id, position })),
    keyOf: (one) => [one.property_id, one.service_category_id, one.equipment_id].join(),
    what: 'A part',
  });
}

async function requireOrder({ db, actor }: Context, contractId: number, id: number): Promise<string> {
  const order = await db
    .selectFrom('orders')
    .select('order_number')
    .where('id', '=', id)
    .where('contract_id', '=', contractId)
    .where(orderScope(actor))
    .executeTakeFirst();
  return order?.order_number ?? refuse("Choose one of this contract's work orders", 'work_order_id');
}

/** Its targets stay as they were set, until the priority, the first category or the time of the report changes. */
async function timesOf(
  ctx: Context,
  input: Input,
  before: ListedHotButton | undefined,
  contract: Stored<'contracts'>,
): Promise<Partial<SlaTargets> & { priority_name: string; reported_at: string }> {
  const reported_at = pastMoment(
    ctx,
    input.reported_at ?? before?.reported_at ?? null,
    contract.time_zone,
    'reported_at',
  );
  const [service_category_id = null] = input.service_category_ids;
  const wanted = input.priority_name ?? before?.priority_name ?? null;
  const isUnchanged =
    before?.priority_name === wanted &&
    Date.parse(before.reported_at) === Date.parse(reported_at) &&
    (before.service_category_ids[0] ?? null) === service_category_id;
  if (isUnchanged) return { priority_name: before.priority_name, reported_at };

  const { priority, targets } = await slaTargets(ctx, {
    contract,
    service_category_id,
    settings: await settingsOf(ctx, contract.id),
    priority: [wanted, 'priority_name'],
    start: new Date(reported_at),
  });
  return { ...targets, priority_name: priority, reported_at };
}

function changesOf(before: Stored<'hot_buttons'>, saved: Stored<'hot_buttons'>): string[] {
  return [
    before.priority_name !== saved.priority_name && `Priority set to ${saved.priority_name}`,
    before.completion_rate !== saved.completion_rate && `${saved.completion_rate}% complete`,
    before.expiry_date !== saved.expiry_date &&
      (saved.expiry_date ? `Expiry date set to ${formatDate(saved.expiry_date)}` : 'Expiry date removed'),
  ].filter((change) => change !== false);
}

export async function saveHotButton(
  ctx: Context,
  input: Input,
  before: ListedHotButton | undefined,
): Promise<{ id: number }> {
  const {
    property_ids: _p,
    service_category_ids: _s,
    equipment_ids: _e,
    work_finding,
    action_taken,
    ...details
  } = input;
  const { user_id, work_order_id, expiry_date } = input;
  const contract = await requireContract(ctx, input.contract_id);
  if (!before && contract.status !== 'Active')
    refuse(
      `${contract.name} is ${contract.status}. Work can be raised only on an Active contract`,
      'contract_id',
    );
  if (before?.status === 'Closed') refuse('The hot-button case is Closed, so it can no longer change');
  if (before?.status === 'Completed' && input.completion_rate !== 100)
    refuse('It is Completed. Reopen it if work remains', 'completion_rate');
  await checkSubjects(ctx, input, before);

  const hasNewOwner = user_id !== (before?.user_id ?? null);
  if (
    user_id &&
    (hasNewOwner || input.property_id !== before?.property_id) &&
    !(await canOwn(ctx, user_id, input))
  )
    refuse('Choose a member of staff who can open the hot-button cases of this location', 'user_id');
  const hasNewOrder = work_order_id !== (before?.work_order_id ?? null);
  const orderNumber = hasNewOrder && work_order_id && (await requireOrder(ctx, contract.id, work_order_id));

  const times = await timesOf(ctx, input, before, contract);
  if (expiry_date && expiry_date < wallClock(times.reported_at, contract.time_zone).date)
    refuse('It cannot expire before it was reported', 'expiry_date');

  const saved = before
    ? await updateRecord(ctx, 'hot_buttons', { id: before.id }, { ...details, ...times })
    : await insertRecord(ctx, 'hot_buttons', {
        ...details,
        ...times,
        case_number: await nextNumber(ctx, 'HB', wallClock(ctx.now, contract.time_zone).date),
        recorded_at: ctx.now.toISOString(),
        recorded_by: ctx.actor.id,
      });
  const { id } = saved;
  await saveSubjects(ctx, id, input);

  const actions = before ? changesOf(before, saved) : ['Recorded'];
  if (hasNewOwner) {
    const owner = await ctx.db
      .selectFrom('users')
      .select('name')
      .where('id', '=', user_id ?? 0)
      .executeTakeFirst();
    actions.push(owner ? `Assigned to ${owner.name}` : 'Owner removed');
    await tell(ctx, user_id, saved, `is yours (${saved.priority_name})`);
  }
  if (hasNewOrder) {
    actions.push(orderNumber ? `${orderNumber} linked` : 'Work order unlinked');
    await noteOnOrder(
      ctx,
      before?.work_order_id ?? null,
      `Unlinked from hot-button case ${saved.case_number}`,
    );
    await noteOnOrder(ctx, work_order_id, `Linked to hot-button case ${saved.case_number}`);
  }
  await logActivities(
    ctx,
    'hot_buttons',
    actions.map((action) => ({ id, action })),
  );

  if (!before) {
    await addRemark(ctx, id, 'WorkFinding', work_finding);
    await addRemark(ctx, id, 'CaseActionTaken', action_taken);
  }
  return { id };
}

/** For words that come with recording it or completing it, which take permissions of their own. */
export async function addRemark(
  ctx: Context,
  id: number,
  remark_type: HotButtonRemarkType,
  description: string | null,
): Promise<void> {
  if (!description) return;
  await insertRecord(ctx, 'remarks', {
    work_item_type: 'hot_buttons',
    work_item_id: id,
    remark_type,
    description,
    time_stamp: ctx.now.toISOString(),
    user_id: ctx.actor.id,
  });
}
