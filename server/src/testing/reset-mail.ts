import { equals } from '@precinct/shared-api';
import { mailOutboxApi } from '@precinct/shared-api/platform';
import { authApi } from '@precinct/shared-api/session';
import type { TestApi } from './use-precinct';

/** The newest mail to this address, as the super user reads it in the outbox. */
export async function lastMailTo(api: TestApi, email: string) {
  const admin = api.as('admin');
  const { items } = await admin.call(mailOutboxApi.list, { filter: { recipient: equals(email) } });
  return items[0] && admin.call(mailOutboxApi.get, { id: items[0].id });
}

export async function askForResetToken(api: TestApi, email: string) {
  await api.visitor().call(authApi.sendResetMail, { email });
  return /#\/reset-password\/(\S+)/.exec((await lastMailTo(api, email))!.body)![1]!;
}
