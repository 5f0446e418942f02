import { formatDate, type ParsedInputOf } from '@precinct/shared-api';
import {
  type Equipment,
  type equipmentApi,
  equipmentMoves,
  inUseStatuses,
} from '@precinct/shared-api/contracts';
import {
  authorize,
  type Context,
  lockRecord,
  logActivities,
  logActivity,
  refuse,
  todayAt,
  updateRecord,
} from '../../../platform';
import { assetReplaced, assetsChanged } from '../events';
import { assets } from './assets';
import { setServedLocations } from './served-locations';
import { warnOfStopping } from './warn-of-stopping';

async function lockAsset(ctx: Context, id: number): Promise<Equipment> {
  authorize(ctx.actor, 'equipment:update', await assets.get(ctx, { id }));
  await lockRecord(ctx, 'equipment', { id });
  return assets.get(ctx, { id });
}

export async function setAssetStatus(
  ctx: Context,
  { id, status, remark, confirmed = false }: ParsedInputOf<typeof equipmentApi.setStatus>,
): Promise<Equipment> {
  const asset = await lockAsset(ctx, id);
  if (!equipmentMoves[asset.status].includes(status))
    refuse(`${asset.equipment_tag} is ${asset.status}, so it cannot be marked ${status}`, 'status');
  if (status !== 'Active') await warnOfStopping(ctx, [id], confirmed);
  await updateRecord(ctx, 'equipment', { id }, { status });
  await logActivity(ctx, 'equipment', id, { action: `Marked ${status}`, remark });
  await assetsChanged.publish(ctx, { ids: [id] });
  return assets.get(ctx, { id });
}

export async function replaceAsset(
  ctx: Context,
  { id, replaced_by_id, replaced_on, remark }: ParsedInputOf<typeof equipmentApi.replace>,
): Promise<Equipment> {
  if (id === replaced_by_id) refuse('An asset cannot replace itself', 'replaced_by_id');
  // In the order of their ids, so that two opposite replacements cannot wait for each other.
  const first = await lockAsset(ctx, Math.min(id, replaced_by_id));
  const second = await lockAsset(ctx, Math.max(id, replaced_by_id));
  const [old, next] = first.id === id ? [first, second] : [second, first];

  if (old.status === 'Replaced') refuse(`${old.equipment_tag} has been replaced already`);
  if (next.contract_id !== old.contract_id) refuse("Choose one of this contract's assets", 'replaced_by_id');
  if (!inUseStatuses.includes(next.status))
    refuse(`${next.equipment_tag} is ${next.status}. Choose an asset that is in use`, 'replaced_by_id');
  if (replaced_on > (await todayAt(ctx, old.contract_id)))
    refuse('Record a replacement once it has happened', 'replaced_on');
  if (old.installation_date && replaced_on < old.installation_date)
    refuse(`${old.equipment_tag} was installed on ${formatDate(old.installation_date)}`, 'replaced_on');

  await updateRecord(ctx, 'equipment', { id }, { status: 'Replaced', replaced_by_id, replaced_on });
  await updateRecord(ctx, 'equipment', { id: next.id }, { property_id: old.property_id });
  const served = [...next.location_maps, ...old.location_maps].filter((one) => one !== old.property_id);
  await setServedLocations(ctx, new Map([[next.id, served]]));
  const on = `on ${formatDate(replaced_on)}`;
  await logActivities(ctx, 'equipment', [
    { id, action: `Replaced by ${next.equipment_tag} ${on}`, remark },
    { id: next.id, action: `Replaced ${old.equipment_tag} at ${old.property_name} ${on}`, remark },
  ]);
  await assetReplaced.publish(ctx, { id, replaced_by_id });
  await assetsChanged.publish(ctx, { ids: [id, replaced_by_id] });
  return assets.get(ctx, { id });
}
