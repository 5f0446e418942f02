import type { User } from '@precinct/shared-api/admin';
import { type AttachmentOwner, type Context, regionalSettings } from '../../../platform';
import { dutiesOf, whyNotAccount } from './account-reach';
import { dutiesWhere, requireUser } from './user-list';

export async function userDetail(ctx: Context, { id }: { id: number }): Promise<User> {
  const user = await requireUser(ctx, id);
  const duties = await ctx.db
    .selectFrom('user_duties as duty')
    .innerJoin('users', 'users.id', 'duty.user_id')
    .innerJoin('contracts', 'contracts.id', 'duty.contract_id')
    .innerJoin('roles', 'roles.id', 'duty.role_id')
    .leftJoin('properties', 'properties.id', 'duty.property_id')
    .select([
      'duty.id',
      'contracts.name as contract_name',
      'roles.name as role_name',
      'root_path as location_name',
    ])
    .where('duty.user_id', '=', id)
    .where(dutiesWhere(ctx.actor, 'users:read'))
    .orderBy('contracts.name')
    .execute();
  return { ...user, duties, why_locked: (await whyNotAccount(ctx, user, 'users:update')) ?? null };
}

/** Such as a photo or a licence. They are the staff's to see. */
export const userAttachments: AttachmentOwner = {
  table: 'users',
  changePermission: 'users:update',
  async find(ctx, id) {
    const user = await requireUser(ctx, id);
    const [place = { contract_id: ctx.actor.grants[0]?.contractId ?? 0, lft: null }] = await dutiesOf(
      ctx,
      id,
    );
    return {
      contract_id: place.contract_id,
      lft: place.lft ?? undefined,
      time_zone: (await regionalSettings.read(ctx)).time_zone,
      whyLocked: await whyNotAccount(ctx, user, 'users:update'),
    };
  },
};
