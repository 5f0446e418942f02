import { type ChargedDamages, chargedDamagesApi } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import {
  attachFiles,
  type Context,
  defineList,
  filesOf,
  given,
  lockRecord,
  refuse,
  type Route,
  route,
  scope,
  type Stored,
  timelineOf,
  updateRecord,
  whyNotAllowed,
} from '../../../platform';
import { drawnOnDocument, outstandingOf } from '../payables/draws';
import { workingOf } from './damages';
import { damagesMover } from './damages-routes';
import { printNotice } from './print-notice';

export const chargedDamagesList = defineList(chargedDamagesApi.list, ({ db, actor }, { contract_id }) =>
  db
    .selectFrom('damages')
    .innerJoin('contracts', 'contracts.id', 'damages.contract_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'damages.supplier_id')
    .leftJoin('orders', 'orders.id', 'damages.order_id')
    .selectAll('damages')
    .select([
      'contracts.name as contract_name',
      'time_zone',
      'supplier.name as supplier_name',
      'order_number',
      outstandingOf('Damages', 'damages.id').as('outstanding'),
      drawnOnDocument('Damages', 'damages.id').as('payment_voucher'),
    ])
    .where(sql.lit(actor.isSupplier))
    .where('damages.supplier_id', '=', actor.organizationId)
    .where(
      scope(actor, 'supplier_account:read', {
        contract: 'damages.contract_id',
        subtree: () => sql.lit(false),
        supplier: 'damages.supplier_id',
      }),
    )
    // Issuing gives it its account, so this leaves out a Draft that was waived.
    .where('account_id', 'is not', null)
    .where(given('damages.contract_id', contract_id)),
);

async function whyNotDisputed(ctx: Context, claim: Stored<'damages'>): Promise<string | undefined> {
  if (claim.status !== 'Issued') return `They are ${claim.status}`;
  if (claim.disputed_by) return 'They were disputed, and the estate has upheld them';
  const drawing = await ctx.db
    .selectFrom('payables')
    .select('id')
    .where((where) => where.and({ item_type: 'Damages', document_id: claim.id, is_live: true }))
    .whereRef('allocated', '>', 'settled')
    .executeTakeFirst();
  if (drawing) return 'They are on a payment that is being made. Ask the estate to take them off it';
  return whyNotAllowed(ctx.actor, 'supplier_account:allow_dispute_damages', claim);
}

async function readCharged(ctx: Context, { id }: { id: number }): Promise<ChargedDamages> {
  const claim = await chargedDamagesList.one(ctx, { id });
  return {
    ...claim,
    working: await workingOf(ctx, id),
    why_not_disputed: (await whyNotDisputed(ctx, claim)) ?? null,
    evidence: await filesOf(ctx, 'damages', [id], { sentBy: claim.supplier_id }),
    timeline: await timelineOf(ctx, 'damages', id),
  };
}

export const chargedDamagesRoutes: Route[] = [
  route(chargedDamagesApi.list, chargedDamagesList.page),
  route(chargedDamagesApi.export, chargedDamagesList.export),
  route(chargedDamagesApi.get, readCharged),
  route(chargedDamagesApi.pdf, async (ctx, key) => printNotice(ctx, await chargedDamagesList.one(ctx, key))),
  route(chargedDamagesApi.dispute, async (ctx, { id, reason, files }) => {
    await chargedDamagesList.one(ctx, { id });
    const obstacle = await whyNotDisputed(ctx, await lockRecord(ctx, 'damages', { id }));
    if (obstacle) refuse(`These damages cannot be disputed. ${obstacle}`);
    await attachFiles(
      ctx,
      { attachable_type: 'damages', attachable_id: id },
      files.map((file) => ({ file, type: null })),
    );
    await updateRecord(ctx, 'damages', { id }, { disputed_by: ctx.actor.id });
    const sent = files.length > 0 ? `\nWith ${files.map(({ name }) => name).join(', ')}` : '';
    await damagesMover.move(ctx, id, 'Disputed', reason + sent);
    return readCharged(ctx, { id });
  }),
];
