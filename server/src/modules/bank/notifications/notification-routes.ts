import { randomBytes } from 'node:crypto';
import { type BankNotification, notificationsApi } from '@precinct/shared-api/bank';
import { sql } from 'kysely';
import {
  audit,
  type Context,
  defineList,
  inTransaction,
  logActivity,
  type Route,
  route,
} from '../../../platform';
import { authorizeInBooks, booksOf, inBooks } from '../../ledger';
import { notificationReceiver } from './receive-notification';
import { testNotification } from './test-notification';

const notificationList = defineList(
  notificationsApi.list,
  ({ actor }) => sql<BankNotification>`(
  select notice.*, company.name as company_name, coalesce(code.reference, pv_number, note) as matched_to
  from bank_notifications notice
  join organizations company on company.id = company_id
  left join paynow_codes code on code.id = qr_id
  left join payment_vouchers on payment_vouchers.id = voucher_id
  where ${inBooks(actor, 'uob_notifications:read', 'company_id')}
)`,
);

async function newSecret(
  ctx: Context,
  { company_id }: { company_id: number },
): Promise<{ secret: string; url: string }> {
  await authorizeInBooks(ctx, 'uob_notifications:update', company_id);
  const secret = randomBytes(32).toString('hex');
  const sealed_secret = ctx.services.secrets.encrypt(secret);
  await ctx.db
    .insertInto('webhook_secrets')
    .values({ company_id, sealed_secret })
    .onConflict((conflict) => conflict.column('company_id').doUpdateSet({ sealed_secret }))
    .execute();
  const { id } = await booksOf(ctx, { company_id });
  await audit(ctx, [{ action: 'replace webhook secret', table: 'books', id }]);
  await logActivity(ctx, 'books', id, { action: "The secret for the bank's notifications was replaced" });
  return { secret, url: new URL(notificationsApi.receive.path, ctx.services.config.publicUrl).href };
}

export const notificationRoutes: Route[] = [
  route(notificationsApi.list, notificationList.page),
  route(notificationsApi.export, notificationList.export),
  route(notificationsApi.newSecret, (ctx, input) => inTransaction(ctx, (trx) => newSecret(trx, input)), {
    ownTransactions: true,
  }),
  route(notificationsApi.test, testNotification, { ownTransactions: true }),
  notificationReceiver,
];
