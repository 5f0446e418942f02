import { compareDecimals, type Option } from '@precinct/shared-api';
import {
  type BreachWorking,
  damagesApi,
  type DamagesRow,
  financeDocuments,
} from '@precinct/shared-api/finance';
import { type Insertable, type RawBuilder, sql } from 'kysely';
import {
  actorIdOf,
  defineList,
  defineResource,
  deleteOrRefuse,
  eachOrSkip,
  insertRecord,
  lockRecord,
  logActivity,
  lookUp,
  nextNumber,
  refuse,
  refuseWithLink,
  requireReferences,
  type Stored,
  type SystemContext,
  type Tables,
  timelineOf,
  updateRecord,
  withIds,
} from '../../../platform';
import { requireSupplier } from '../../contracts';
import { glCodeOf, journalsOf, requireDirectAccount } from '../../ledger';
import { documentRows } from '../documents/document-rows';
import { documentDate, ofClientContract } from '../documents/new-document';
import { drawnOnDocument, drawsOf, outstandingOf } from '../payables/draws';

type Draft = Omit<Insertable<Tables['damages']>, 'ld_number' | 'status' | 'created_by' | 'created_at'>;

export const damagesList = defineList(damagesApi.list, (ctx) =>
  documentRows<DamagesRow>(ctx, {
    table: 'damages',
    permission: 'liquidated_damages:read',
    columns: sql`
      supplier.name as supplier_name, order_number, fm_code, ${glCodeOf(sql`coalesce(doc.account_id, doc.gl_code_id)`)} as gl_code,
      ${outstandingOf('Damages', 'doc.id')} as outstanding, ${drawnOnDocument('Damages', 'doc.id')} as payment_voucher`,
    joins: sql`left join orders on orders.id = doc.order_id left join fm_codes on fm_codes.id = doc.fm_code_id`,
  }),
);

/** Makes these the orders whose breach the damages deduct. */
export async function setBreaches(ctx: SystemContext, damages_id: number, orderIds: number[]): Promise<void> {
  const { db } = ctx;
  await db.deleteFrom('breaches').where('damages_id', '=', damages_id).execute();
  if (orderIds.length === 0) return;
  const taken = await db
    .selectFrom('breaches')
    .innerJoin('damages', 'damages.id', 'breaches.damages_id')
    .innerJoin('orders', 'orders.id', 'breaches.order_id')
    .select(['damages.id', 'ld_number', 'order_number'])
    .where(withIds(orderIds, 'breaches.order_id'))
    .executeTakeFirst();
  if (taken)
    refuseWithLink(
      `The breach of ${taken.order_number} is deducted by ${taken.ld_number} already`,
      'order_id',
      { label: taken.ld_number, address: `${financeDocuments.Damages.address}/${taken.id}` },
    );
  await sql`insert into breaches (order_id, damages_id) select unnest(${orderIds}::int[]), ${damages_id}`.execute(
    db,
  );
}

export async function draftDamages(
  ctx: SystemContext,
  draft: Draft,
  breachedOrderIds: number[],
): Promise<Stored<'damages'>> {
  const damages = await insertRecord(ctx, 'damages', {
    ...draft,
    created_by: actorIdOf(ctx),
    created_at: ctx.now.toISOString(),
    status: 'Draft',
    ld_number: await nextNumber(ctx, 'LD', draft.ld_date),
  });
  await setBreaches(ctx, damages.id, breachedOrderIds);
  await logActivity(ctx, 'damages', damages.id, { action: 'Drafted' });
  if (draft.order_id)
    await logActivity(ctx, 'orders', draft.order_id, {
      action: `Damages ${damages.ld_number} drafted`,
      isInternal: true,
    });
  return damages;
}

export async function workingOf({ db }: SystemContext, id: number): Promise<BreachWorking | null> {
  return (
    (await db.selectFrom('breach_workings').selectAll().where('damages_id', '=', id).executeTakeFirst()) ??
    null
  );
}

export const issuedOrders = (contractId: number, supplierId: number): RawBuilder<Option> => sql<Option>`(
  select id, order_number as name, description as detail from orders
  where contract_id = ${contractId} and supplier_id = ${supplierId} and issued_at is not null
)`;

export const damages = defineResource(damagesApi, {
  table: 'damages',
  list: damagesList,
  locate: ofClientContract,
  detail: async (ctx, row) => ({
    ...row,
    working: await workingOf(ctx, row.id),
    related: await drawsOf(ctx, 'Damages', row),
    journals: await journalsOf(ctx, 'Damages', row.id),
    timeline: await timelineOf(ctx, 'damages', row.id),
  }),
  async save(ctx, { client_contract_id: contract_id, ...input }, before) {
    const { supplier_id, order_id, gl_code_id } = input;
    if (before && before.status !== 'Draft')
      refuse(`${before.ld_number} is ${before.status}, so it can no longer be changed`);
    await requireSupplier(ctx, contract_id, supplier_id);
    await requireReferences(ctx, contract_id, input, { fm_code_id: 'fm_codes' });
    if (gl_code_id) await requireDirectAccount(ctx, contract_id, gl_code_id, 'gl_code_id');
    if (order_id && (await lookUp(ctx, issuedOrders(contract_id, supplier_id), { id: order_id })).total === 0)
      refuse('Choose an order that was issued to this supplier', 'order_id');
    const values = {
      ...input,
      contract_id,
      ld_date: await documentDate(ctx, contract_id, input.ld_date ?? before?.ld_date ?? null, 'ld_date'),
    };
    const breached = order_id ? [order_id] : [];
    if (!before) return draftDamages(ctx, values, breached);

    const isChanged = order_id !== before.order_id || compareDecimals(input.total, before.total) !== 0;
    if (isChanged && (await workingOf(ctx, before.id)))
      refuse(
        "The order's clock and the contract's rate set these damages. Correct its KPI times instead",
        'total',
      );
    if (!before.assessment_id) await setBreaches(ctx, before.id, breached);
    else if (order_id || compareDecimals(input.total, before.total) !== 0)
      refuse(
        'A performance assessment set what these damages are for and their amount',
        order_id ? 'order_id' : 'total',
      );
    await logActivity(ctx, 'damages', before.id, { action: 'Edited' });
    return updateRecord(ctx, 'damages', { id: before.id }, values);
  },
  remove: (ctx, rows) =>
    eachOrSkip(
      ctx,
      rows,
      ({ ld_number }) => ld_number,
      async ({ id }) => {
        const { status, assessment_id } = await lockRecord(ctx, 'damages', { id });
        if (status !== 'Draft') refuse(`It is ${status}. Only a Draft can be deleted`);
        if (assessment_id) refuse('A final performance report drafted it. Waive it instead');
        if (await workingOf(ctx, id)) refuse('A missed SLA drafted it. Waive it instead');
        await deleteOrRefuse(ctx, 'damages', [{ id }], 'It');
      },
    ),
});
