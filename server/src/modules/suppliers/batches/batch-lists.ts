import { type Batch, batchesApi } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import {
  type AttachmentOwner,
  type Context,
  defineList,
  filesOf,
  given,
  timelineOf,
} from '../../../platform';
import { inDealings } from '../dealings';

const ARRIVAL = [
  'contracts.name as contract_name',
  'time_zone',
  'supplier.name as lift_company',
  'sender.name as submitted_by',
] as const;

export const batchList = defineList(batchesApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('batches')
    .innerJoin('contracts', 'contracts.id', 'batches.contract_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'batches.supplier_id')
    .leftJoin('users as sender', 'sender.id', 'batches.created_by')
    .leftJoin('users as reviewer', 'reviewer.id', 'batches.reviewer_id')
    .leftJoin('batches as correction', 'correction.id', 'batches.corrected_by_id')
    .selectAll('batches')
    .select([...ARRIVAL, 'reviewer.name as reviewed_by', 'correction.batch_no as corrected_by_no'])
    .select(
      sql<boolean>`batches.status = 'Has Errors' and batches.corrected_by_id is null`.as('needs_correction'),
    )
    .where(inDealings(actor, 'batch_submission:read', 'batches'))
    .where(given('batches.contract_id', params.contract_id)),
);

export const inboundLog = defineList(batchesApi.log, ({ db, actor }, params) =>
  db
    .selectFrom('inbound_logs as log')
    .innerJoin('contracts', 'contracts.id', 'log.contract_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'log.supplier_id')
    .leftJoin('users as sender', 'sender.id', 'log.created_by')
    .leftJoin('batches', 'batches.id', 'log.batch_id')
    .selectAll('log')
    .select([...ARRIVAL, 'batch_no'])
    .where(inDealings(actor, 'batch_submission:read', 'log'))
    .where(given('log.contract_id', params.contract_id))
    .where(given('log.batch_id', params.batch_id)),
);

/** The caller has checked that the batch is in scope, for this and for its errors. */
export const entryList = defineList(batchesApi.entries, ({ db }, { batch_id }) =>
  db
    .selectFrom('batch_entries as entry')
    .innerJoin('batches', 'batches.id', 'entry.batch_id')
    .innerJoin('contracts', 'contracts.id', 'batches.contract_id')
    .leftJoin('orders', 'orders.id', 'entry.order_id')
    .leftJoin('properties', 'properties.id', 'orders.property_id')
    .leftJoin('equipment', 'equipment.id', 'orders.equipment_id')
    .selectAll('entry')
    .select(['contracts.name as contract_name', 'equipment_tag as lift_number', 'root_path as address'])
    .select(
      sql<string | null>`(
        select street_no from properties above where above.id = any(key_ids(properties.lft)) and street_no is not null
        order by above.lft desc limit 1
      )`.as('block_number'),
    )
    .where('entry.batch_id', '=', batch_id),
);

export const errorList = defineList(batchesApi.errors, ({ db }, { batch_id }) =>
  db.selectFrom('batch_errors').selectAll().where('batch_id', '=', batch_id),
);

export async function batchHeader(ctx: Context, { id }: { id: number }): Promise<Batch> {
  const batch = await batchList.one(ctx, { id });
  const log = await ctx.db
    .selectFrom('inbound_logs')
    .select('id')
    .where('batch_id', '=', id)
    .orderBy('id')
    .executeTakeFirstOrThrow();
  return {
    ...batch,
    lmu_inbound_log_id: log.id,
    attachments: await filesOf(ctx, 'batches', [id]),
    timeline: await timelineOf(ctx, 'batches', id),
  };
}

export const batchAttachments: AttachmentOwner = {
  table: 'batches',
  changePermission: 'batch_submission:update',
  find: async (ctx, id) => ({
    ...(await batchList.one(ctx, { id })),
    whyLocked: "A batch's file stays as it came",
  }),
};
