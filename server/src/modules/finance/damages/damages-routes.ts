import { formatMoney, isZero } from '@precinct/shared-api';
import { damagesApi, damagesMoves } from '@precinct/shared-api/finance';
import {
  type AttachmentOwner,
  type Context,
  holds,
  isStaff,
  logActivity,
  lookUp,
  notFound,
  refuse,
  requireContract,
  type Route,
  route,
  type Stored,
  updateRecord,
} from '../../../platform';
import { reverseDocument } from '../../ledger';
import { defineMoves } from '../documents/define-moves';
import { closePayable, lockPayableOf, numbersOn, openPayable } from '../payables/payables';
import { damages, damagesList, issuedOrders, setBreaches, workingOf } from './damages';
import { damagesNotices } from './damages-notices';
import { printNotice } from './print-notice';

type StoredDamages = Stored<'damages'>;

async function issue(
  ctx: Context,
  { id, contract_id, supplier_id, ld_number, ld_date, reasons, total, fm_code_id, gl_code_id }: StoredDamages,
): Promise<void> {
  const { accountIds } = await openPayable(
    ctx,
    {
      item_type: 'Damages',
      document_id: id,
      contract_id,
      supplier_id,
      item_number: ld_number,
      item_date: ld_date,
      due_date: ld_date,
      reference: null,
      description: reasons,
      tax: '0',
      total,
    },
    [{ description: reasons, amount: total, tax: '0', fm_code_id, account_id: gl_code_id }],
  );
  await updateRecord(ctx, 'damages', { id }, { account_id: accountIds[0] });
}

/** Disputed damages stay in the ledger, but nothing more is deducted. */
async function hold(ctx: Context, { id, ld_number }: StoredDamages, is_held: boolean): Promise<void> {
  const payable = (await lockPayableOf(ctx, 'Damages', id)) ?? notFound('claim for damages');
  if (is_held && payable.allocated !== payable.settled)
    refuse(`${ld_number} is on ${await numbersOn(ctx, payable.id)}. Take it off there first`);
  await updateRecord(ctx, 'payables', { id: payable.id }, { is_held });
}

/** What has been deducted stands: the damages are posted again at that amount. */
async function waive(ctx: Context, claim: StoredDamages): Promise<'Waived' | 'Deducted'> {
  const { id } = claim;
  const payable = await lockPayableOf(ctx, 'Damages', id);
  if (!payable || isZero(payable.settled) || payable.allocated !== payable.settled) {
    await closePayable(ctx, 'Damages', id);
    await setBreaches(ctx, id, []);
    return 'Waived';
  }
  const total = payable.settled;
  await reverseDocument(ctx, 'Damages', id);
  await issue(ctx, { ...claim, total, gl_code_id: claim.account_id });
  await updateRecord(ctx, 'damages', { id }, { total });
  await logActivity(ctx, 'damages', id, {
    action: `Reduced from ${formatMoney(claim.total)} to the ${formatMoney(total)} that was deducted already`,
  });
  return 'Deducted';
}

async function requireStoppedClock(ctx: Context, { id, order_id }: StoredDamages): Promise<void> {
  const order = await ctx.db
    .selectFrom('orders')
    .select(['order_number', 'completed_date'])
    .where('id', '=', order_id)
    .executeTakeFirst();
  if (order && !order.completed_date && (await workingOf(ctx, id)))
    refuse(
      `${order.order_number} was sent back, so its clock is still running. Issue the damages once it is completed`,
    );
}

export const damagesMover = defineMoves(damagesApi.move, {
  table: 'damages',
  list: damagesList,
  moves: damagesMoves,
  nameOf: ({ ld_number }) => ld_number,
  async apply(ctx, claim, status, remark) {
    if (claim.status === 'Draft' && status === 'Issued') await requireStoppedClock(ctx, claim);
    if (status !== 'Waived')
      await (claim.status === 'Draft' ? issue(ctx, claim) : hold(ctx, claim, status === 'Disputed'));
    const reached = status === 'Waived' ? await waive(ctx, claim) : status;
    await updateRecord(ctx, 'damages', { id: claim.id }, { status: reached });
    if (claim.order_id && claim.status === 'Draft' && status === 'Issued')
      await logActivity(ctx, 'orders', claim.order_id, { action: `Damages ${claim.ld_number} issued` });
    const issuing = claim.status === 'Draft' ? 'damages_issued' : 'damages_upheld';
    const trigger =
      status === 'Waived' ? 'damages_waived' : status === 'Disputed' ? 'damages_disputed' : issuing;
    await damagesNotices.send(ctx, trigger, [claim.id], remark);
  },
});

export const damagesRoutes: Route[] = [
  ...damages.routes,
  damagesMover.route,
  route(damagesApi.pdf, async (ctx, key) => printNotice(ctx, await damagesList.one(ctx, key))),

  route(damagesApi.orders, async (ctx, { contract_id, supplier_id, ...query }) => {
    await requireContract(ctx, contract_id);
    const mayRead = isStaff(ctx.actor) && holds(ctx.actor, 'liquidated_damages:read', { contract_id });
    return mayRead ? lookUp(ctx, issuedOrders(contract_id, supplier_id), query) : { items: [], total: 0 };
  }),
];

export const damagesAttachments: AttachmentOwner = {
  table: 'damages',
  changePermission: 'liquidated_damages:update',
  logPermission: 'liquidated_damages:update',
  find: (ctx, id) => damagesList.one(ctx, { id }),
};
