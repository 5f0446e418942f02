import { emailsApi, mailboxesApi } from '@precinct/shared-api/cases';
import type { InputOf } from '@precinct/shared-api';
import { emlFile, type MadeUpMail } from '../demo/helpdesk/eml-file';
import { unique } from './records';
import type { TestApi } from './use-precinct';

export { emlFile };

export const newAddress = () => `${unique('resident')}@mail.example`;

/** At Harbourside, starting cases at Blk 21. */
export function addMailbox(api: TestApi, changes?: Partial<InputOf<typeof mailboxesApi.create>>) {
  return api.as('admin').call(mailboxesApi.create, {
    contract_id: api.ids.contract.harbour,
    name: 'Test desk',
    address: `${unique('desk')}@precinct.test`,
    starts_cases: true,
    property_id: api.ids.property('Blk 21 Lighthouse Avenue'),
    ...changes,
  });
}

/** Drops a mail into a mailbox, and answers it as the helpdesk sees it. */
export async function dropMail(api: TestApi, mailbox: { id: number }, mail: MadeUpMail | string) {
  const file =
    typeof mail === 'string'
      ? new File([mail.replace(/\r?\n/g, '\r\n')], 'mail.eml')
      : await emlFile({ subject: 'A leak', text: 'It drips', ...mail });
  await api.as('admin').call(emailsApi.upload, { mailbox_id: mailbox.id, files: [file] });
  const latest = api.db
    .selectFrom('emails')
    .select('id')
    .where('mailbox_id', '=', mailbox.id)
    .where('is_incoming', '=', true);
  return api.as('admin').call(emailsApi.get, await latest.orderBy('id', 'desc').executeTakeFirstOrThrow());
}

/** What was written to an address through any mailbox, oldest first. */
export async function emailsTo(api: TestApi, address: string) {
  const emails = api.db
    .selectFrom('emails')
    .innerJoin('email_bodies', 'email_id', 'id')
    .selectAll()
    .where('is_incoming', '=', false);
  return (await emails.orderBy('id').execute()).filter(({ to_addresses }) => to_addresses.includes(address));
}
