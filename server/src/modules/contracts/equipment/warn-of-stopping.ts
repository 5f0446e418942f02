import { type Context, logActivities, warnFirst } from '../../../platform';
import { assetsStopping, type StopRisk } from '../events';

/** Before work or a change of status takes these assets out of service. Going ahead is noted in their history. */
export async function warnOfStopping(
  ctx: Context,
  assetIds: (number | null)[],
  confirmed: boolean,
): Promise<void> {
  const ids = assetIds.filter((id) => id !== null);
  if (ids.length === 0) return;
  const risks: StopRisk[] = [];
  await assetsStopping.publish(ctx, { stops: [{ ids, risks }] });
  const certain = risks.filter(({ spare_ids }) => spare_ids.length === 0);
  if (!confirmed) warnFirst(certain.map(({ warning }) => warning));
  await logActivities(
    ctx,
    'equipment',
    certain.flatMap((risk) =>
      risk.ids.map((id) => ({ id, action: 'Went ahead after a warning', remark: risk.warning })),
    ),
  );
}
