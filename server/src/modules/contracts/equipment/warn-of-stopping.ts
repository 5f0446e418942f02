import { type Context, warnFirst } from '../../../platform';
import { assetsStopping } from '../events';

/** Before work or a change of status takes these assets out of service. */
export async function warnOfStopping(
  ctx: Context,
  assetIds: (number | null)[],
  confirmed: boolean,
): Promise<void> {
  const stop = { ids: assetIds.filter((id) => id !== null), warnings: [] };
  if (confirmed || stop.ids.length === 0) return;
  await assetsStopping.publish(ctx, { stops: [stop] });
  warnFirst(stop.warnings);
}
