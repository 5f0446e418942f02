import type { Permission } from '@precinct/shared-api';
import type { NoticeSubject, Recipient } from '@precinct/shared-api/notifications';
import { sql } from 'kysely';
import { actorIdOf, type Condition, type SystemContext, withIds } from '../../platform';
import type { Notice, Person } from './notice';

type Place = Pick<Notice, 'contract_id' | 'property_id'>;

/** For a query on `users`: they have such a duty, and it covers the place. */
const hasDuty = ({ contract_id, property_id }: Place, such: Condition): Condition => sql<boolean>`exists (
  select from user_duties duty
  where duty.user_id = users.id and duty.contract_id = ${contract_id} and ${such}
    and (duty.property_id is null or duty.property_id = any(key_ids((select lft from properties where id = ${property_id ?? 0}))))
)`;

/** For a query on `users`: they hold the permission at the place. */
export function userMay(permission: Permission, place: Place): Condition {
  const grants = sql<boolean>`duty.role_id in (select role_id from role_permissions where permission = ${permission})`;
  return sql<boolean>`(users.is_super or ${hasDuty(place, grants)})`;
}

/** What it takes to open a notice's page, for staff and for suppliers. */
const OPENED_WITH: Record<NoticeSubject, [staff: Permission, supplier?: Permission]> = {
  case: ['case_management:read'],
  order: ['order:read'],
  approval: ['order:read'],
  job: ['job_list:read'],
  issue: ['issue_register:read', 'job_list:read'],
  invoice: ['ap_invoice:read', 'supplier_account:read'],
  voucher: ['payment_voucher:read', 'supplier_account:read'],
  damages: ['liquidated_damages:read', 'supplier_account:read'],
  maintenance_claim: ['maintenance_claim:read'],
  lmu_request: ['lmu_approval_request:read'],
  defect: ['lmu_defect_report:read'],
  incoming_document: ['incoming_documents:read'],
  batch: ['batch_submission:read'],
};

export const supplierOpens = (subject: NoticeSubject): Permission =>
  OPENED_WITH[subject][1] ?? OPENED_WITH[subject][0];

/** Nobody is told of what they could not open. */
function couldOpen(subject: NoticeSubject, notice: Notice): Condition {
  const [staff] = OPENED_WITH[subject];
  return sql<boolean>`case users.kind
    when 'tenant' then false
    when 'supplier' then users.organization_id = ${notice.supplier_id ?? 0} and ${userMay(supplierOpens(subject), notice)}
    else ${userMay(notice.readPermission ?? staff, notice)}
  end`;
}

/** The supplier's contact emails that get this contract's mail. */
async function copiedContacts(
  { db }: SystemContext,
  notice: Notice,
): Promise<(Person & { is_supplier: true })[]> {
  const contacts = await db
    .selectFrom('contact_emails')
    .select('email')
    .where('organization_id', '=', notice.supplier_id ?? 0)
    .where('copied_contract_id', '=', notice.contract_id)
    .orderBy('id')
    .execute();
  return contacts.map(({ email }) => ({ user_id: null, email, phone: null, is_supplier: true }));
}

/** Those whom one recipient of a template stands for. A user is not told of what they did themselves. */
export async function findPeople(
  ctx: SystemContext,
  subject: NoticeSubject,
  notice: Notice,
  { party, role_id, address }: Recipient,
): Promise<(Person & { is_supplier?: boolean })[]> {
  if (address) return [{ user_id: null, email: address, phone: address }];
  if (party === 'Requestor') return notice.requestor ? [notice.requestor] : [];

  const who =
    party === null
      ? hasDuty(notice, sql<boolean>`duty.role_id = ${role_id}`)
      : party === 'Supplier'
        ? sql<boolean>`users.kind = 'supplier'`
        : withIds(notice.users[party]?.filter((id) => id !== null) ?? [], 'users.id');
  const users = await ctx.db
    .selectFrom('users')
    .select(['id as user_id', 'email', 'phone', sql<boolean>`kind = 'supplier'`.as('is_supplier')])
    .where('active', '=', true)
    .where('id', '!=', actorIdOf(ctx) ?? 0)
    .where(who)
    // A stand-in decides on the approvals page, whatever their own roles let them read.
    .$if(party !== 'Approvers', (query) => query.where(couldOpen(subject, notice)))
    .orderBy('id')
    .execute();
  return party === 'Supplier' ? [...users, ...(await copiedContacts(ctx, notice))] : users;
}
