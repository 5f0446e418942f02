import type { Recipient } from '@precinct/shared-api/notifications';
import { sql } from 'kysely';
import { actorIdOf, type Condition, type SystemContext, withIds } from '../../platform';
import type { Notice, Person } from './notice';

/** Active users with a duty that covers the record. Nobody is told of what they could not open. */
function usersFor({ db }: SystemContext, notice: Notice, who: Condition): Promise<Person[]> {
  const { contract_id, property_id, supplier_id } = notice;
  return db
    .selectFrom('users')
    .innerJoin('user_duties as duty', 'duty.user_id', 'users.id')
    .distinct()
    .select(['users.id as user_id', 'email', 'phone'])
    .where('active', '=', true)
    .where('duty.contract_id', '=', contract_id)
    .where(sql<boolean>`kind <> 'tenant' and (kind <> 'supplier' or organization_id = ${supplier_id ?? 0})`)
    .where(
      sql<boolean>`(duty.property_id is null or duty.property_id = any(key_ids((select lft from properties where id = ${property_id ?? 0}))))`,
    )
    .where(who)
    .orderBy('users.id')
    .execute();
}

/** Those whom one recipient of a template stands for. A user is not told of what they did themselves. */
export async function findPeople(
  ctx: SystemContext,
  notice: Notice,
  { party, role_id, address }: Recipient,
): Promise<Person[]> {
  if (address) return [{ user_id: null, email: address, phone: address }];
  if (party === 'Requestor') return notice.requestor ? [notice.requestor] : [];
  const who =
    party === null
      ? sql<boolean>`duty.role_id = ${role_id}`
      : party === 'Supplier'
        ? sql<boolean>`kind = 'supplier'`
        : withIds(notice.users[party]?.filter((id) => id !== null) ?? [], 'users.id');
  return (await usersFor(ctx, notice, who)).filter(({ user_id }) => user_id !== actorIdOf(ctx));
}
