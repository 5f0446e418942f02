import { type Permission, wallClock } from '@precinct/shared-api';
import { authorize, type Context, refuse, requireContract, requireLocation } from '../../../platform';

interface WorkPlace {
  contract_id: number;
  property_id: number;
  service_category_id: number | null;
}

/** Checks the ids that new work mentions, and that the actor may raise it there. Gives the contract's date. */
export async function requireWorkPlace(
  ctx: Context,
  permission: Permission,
  place: WorkPlace,
): Promise<{ today: string }> {
  const contract = await requireContract(ctx, place.contract_id);
  authorize(ctx.actor, permission, await requireLocation(ctx, contract.id, place.property_id));
  if (contract.status !== 'Active') {
    refuse(
      `${contract.name} is ${contract.status}. Work can be raised only on an Active contract`,
      'contract_id',
    );
  }
  if (place.service_category_id !== null) {
    const category = await ctx.db
      .selectFrom('service_categories')
      .select('id')
      .where('id', '=', place.service_category_id)
      .where('contract_id', '=', contract.id)
      .where('active', '=', true)
      .executeTakeFirst();
    if (!category) refuse("Choose one of this contract's categories", 'service_category_id');
  }
  return { today: wallClock(ctx.now, contract.time_zone).date };
}
