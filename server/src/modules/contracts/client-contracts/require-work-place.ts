import { type Permission, wallClock } from '@precinct/shared-api';
import {
  authorize,
  type Context,
  refuse,
  requireContract,
  requireLocation,
  type Stored,
} from '../../../platform';
import { isOffered } from '../service-categories/category-list';
import { settingsOf } from './contract-settings';

interface WorkPlace {
  contract_id: number;
  property_id: number;
  service_category_id: number | null;
}

interface CheckedPlace {
  contract: Stored<'contracts'>;
  settings: Stored<'contract_settings'>;
  location: Stored<'properties'>;
  /** In the contract's time zone. */
  today: string;
}

/** Checks the ids that new work mentions, and that the actor may raise it there. */
export async function requireWorkPlace(
  ctx: Context,
  permission: Permission | null,
  place: WorkPlace,
): Promise<CheckedPlace> {
  const contract = await requireContract(ctx, place.contract_id);
  const location = await requireLocation(ctx, contract.id, place.property_id);
  if (permission) authorize(ctx.actor, permission, location);
  if (contract.status !== 'Active') {
    refuse(
      `${contract.name} is ${contract.status}. Work can be raised only on an Active contract`,
      'contract_id',
    );
  }
  const settings = await settingsOf(ctx, contract.id);
  if (settings.requires_category && place.service_category_id === null)
    refuse('On this contract, work needs a category', 'service_category_id');
  if (place.service_category_id !== null) {
    const category = await ctx.db
      .selectFrom('service_categories')
      .select('id')
      .where('id', '=', place.service_category_id)
      .where('contract_id', '=', contract.id)
      .where(isOffered('service_categories'))
      .executeTakeFirst();
    if (!category) refuse("Choose one of this contract's categories", 'service_category_id');
  }
  return { contract, settings, location, today: wallClock(ctx.now, contract.time_zone).date };
}
