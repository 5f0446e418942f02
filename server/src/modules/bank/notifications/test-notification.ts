import { createHmac, randomUUID } from 'node:crypto';
import { limits } from '@precinct/shared-api';
import { notificationsApi, SIGNATURE_HEADER } from '@precinct/shared-api/bank';
import { bodyOf, callOut, type Context, refuse } from '../../../platform';
import { authorizeInBooks, booksOf } from '../../ledger';
import { TEST_EVENT } from './receive-notification';

/** Takes the road that the bank's notices take, so it shows that the public address, the proxy and the secret agree. */
export async function testNotification(
  ctx: Context,
  { company_id }: { company_id: number },
): Promise<{ message: string }> {
  await authorizeInBooks(ctx, 'uob_notifications:update', company_id);
  const { bank_account_number: accountNumber } = await booksOf(ctx, { company_id });
  if (!accountNumber) refuse("Enter the company's bank account first");
  const stored = await ctx.db
    .selectFrom('webhook_secrets')
    .select('sealed_secret')
    .where('company_id', '=', company_id)
    .executeTakeFirst();
  if (!stored) refuse('Make a secret first');

  const { apiUrl, publicUrl } = ctx.services.config;
  const url = (apiUrl || publicUrl) + notificationsApi.receive.path;
  const notificationId = randomUUID();
  const body = JSON.stringify({ event: TEST_EVENT, data: { notificationId, accountNumber, amount: '0.01' } });
  const signature = createHmac('sha256', ctx.services.secrets.decrypt(stored.sealed_secret))
    .update(body)
    .digest('hex');
  const response = await callOut(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', [SIGNATURE_HEADER]: signature },
    body,
  });
  if (!(await bodyOf(response, limits.bodyBytes)).includes(notificationId))
    refuse(`${url} did not take the notice (it answered ${response.status})`);
  return { message: 'A signed notice reached the portal at its public address. Nothing was booked' };
}
