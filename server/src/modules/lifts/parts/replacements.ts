import {
  type PartReplacement,
  partReplacementsApi,
  type PartReplacementRow,
} from '@precinct/shared-api/lifts';
import { type SelectQueryBuilder, sql } from 'kysely';
import {
  type Context,
  defineResource,
  deleteRecords,
  insertRecord,
  locationScope,
  logActivity,
  nextNumber,
  notFound,
  refuse,
  type Tables,
  timelineOf,
  todayAt,
  updateRecord,
} from '../../../platform';
import { requireSupplier } from '../../contracts';
import { orderScope } from '../../orders';
import { partList, replacementList } from './part-lists';

interface Asset {
  contract_id: number;
  lft: string;
  equipment_tag: string;
  installation_date: string | null;
}

/** An asset within one of the actor's duties, whether or not it is still in use. */
export async function findAsset({ db, actor }: Context, id: number, contractId?: number): Promise<Asset> {
  const asset = await db
    .selectFrom('equipment')
    .innerJoin('properties', 'properties.id', 'equipment.property_id')
    .select(['equipment.contract_id', 'lft', 'equipment_tag', 'installation_date'])
    .where('equipment.id', '=', id)
    .where(locationScope(actor, 'any-duty'))
    .executeTakeFirst();
  return asset && asset.contract_id === (contractId ?? asset.contract_id) ? asset : notFound('asset');
}

/** The supplier's issued orders on the asset, or on a place that holds it. */
export function ordersFor(
  { db, actor }: Context,
  asset: Asset,
  ids: { equipment_id: number; supplier_id: number },
): SelectQueryBuilder<Tables, 'orders', { id: number; name: string; detail: string }> {
  return db
    .selectFrom('orders')
    .select(['id', 'order_number as name', 'description as detail'])
    .where(orderScope(actor))
    .where('supplier_id', '=', ids.supplier_id)
    .where(sql<boolean>`issued_at is not null and order_status <> 'Cancelled'`)
    .where(
      sql<boolean>`(equipment_id = ${ids.equipment_id}
        or (equipment_id is null and property_id = any(key_ids(${asset.lft}))))`,
    );
}

export const whyNotDraft = ({ status }: { status: string }): string | undefined =>
  status === 'Draft' ? undefined : `It is ${status}, so it can no longer change`;

async function detail(ctx: Context, row: PartReplacementRow): Promise<PartReplacement> {
  const { items } = await partList.page(ctx, { replacement_id: row.id, limit: -1, sortColumn: 'id' });
  return { ...row, items, timeline: await timelineOf(ctx, 'part_replacements', row.id) };
}

export const replacements = defineResource(partReplacementsApi, {
  table: 'part_replacements',
  list: replacementList,
  detail,
  locate: (ctx, { equipment_id, contract_id }) => findAsset(ctx, equipment_id, contract_id),
  async save(ctx, input, before, asset) {
    const reason = before && whyNotDraft(before);
    if (reason) refuse(reason);
    const today = await todayAt(ctx, asset.contract_id);
    const replacement_date = input.replacement_date ?? today;
    if (replacement_date > today) refuse('Record a replacement once it has happened', 'replacement_date');
    if (replacement_date < (asset.installation_date ?? ''))
      refuse(`${asset.equipment_tag} was not installed yet`, 'replacement_date');
    await requireSupplier(ctx, asset.contract_id, input.supplier_id);
    const keepsOrder = input.order_id === before?.order_id && input.supplier_id === before.supplier_id;
    if (
      input.order_id &&
      !keepsOrder &&
      !(await ordersFor(ctx, asset, input).where('id', '=', input.order_id).executeTakeFirst())
    )
      refuse("Choose one of this supplier's issued orders for this asset or its place", 'order_id');
    if (before)
      return updateRecord(ctx, 'part_replacements', { id: before.id }, { ...input, replacement_date });

    const replacement_number = await nextNumber(ctx, 'PR', today);
    const saved = await insertRecord(ctx, 'part_replacements', {
      ...input,
      replacement_date,
      replacement_number,
      status: 'Draft',
      created_by: ctx.actor.id,
    });
    await logActivity(ctx, 'part_replacements', saved.id, { action: 'Drafted' });
    return saved;
  },
  async remove(ctx, rows) {
    const { total, skipped } = await deleteRecords(
      ctx,
      'part_replacements',
      rows.filter((row) => !whyNotDraft(row)),
    );
    const kept = rows
      .filter(whyNotDraft)
      .map(({ id }) => ({ id, reason: 'Only a Draft can be deleted. Cancel any other' }));
    return { total, skipped: [...skipped, ...kept] };
  },
});
