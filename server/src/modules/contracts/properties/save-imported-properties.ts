import { formatCount } from '@precinct/shared-api';
import {
  type Context,
  type ImportCounts,
  type ImportRun,
  insertRecords,
  updateRecords,
} from '../../../platform';
import { keyOf, planProperties, type PropertyValues } from './plan-properties';
import { lettableByVersion, versionLettable } from './property-versions';

export type { PropertyValues };

const BATCH = 1_000;

function batches<Item>(items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH) }, (_, at) =>
    items.slice(at * BATCH, (at + 1) * BATCH),
  );
}

export async function saveImportedProperties(
  ctx: Context,
  run: ImportRun<PropertyValues, { contract_id: number }>,
): Promise<ImportCounts> {
  const { contract_id } = run.params;
  const stored = await ctx.db
    .selectFrom('properties')
    .selectAll()
    .where('contract_id', '=', contract_id)
    .forNoKeyUpdate()
    .execute();
  const lettable = await lettableByVersion(ctx, contract_id);
  const shown = stored.map((property) => ({
    ...property,
    lettable: lettable.get(property.id) ?? property.lettable,
  }));
  const { additions, updates, unchanged, byPath } = planProperties(ctx.actor, shown, run);
  await versionLettable(
    ctx,
    contract_id,
    updates.map(({ before, changes }) => ({ id: before.id, lettable: changes.lettable })),
  );
  const ids = new Map([...byPath].map(([key, { id }]) => [key, id]));

  let done = 0;
  const advance = async (rows: unknown[]): Promise<void> =>
    ctx.progress?.({
      step: 'Saving properties',
      done: (done += rows.length),
      total: additions.length + updates.length,
    });

  for (const batch of batches(updates)) {
    await updateRecords(ctx, 'properties', batch);
    await advance(batch);
  }

  // Level by level, so that each parent has an id before its children need it.
  for (const depth of [...new Set(additions.map(({ path }) => path.length))].sort((a, b) => a - b)) {
    for (const batch of batches(additions.filter(({ path }) => path.length === depth))) {
      const values = batch.map(({ path, details }) => ({
        type: details.street_no ? ('Block' as const) : ('Building' as const),
        lettable: false,
        ...details,
        contract_id,
        parent_id: ids.get(keyOf(path.slice(0, -1))) ?? null,
      }));
      const created = await insertRecords(ctx, 'properties', values);
      batch.forEach(({ path }, at) => ids.set(keyOf(path), created[at]?.id ?? 0));
      await advance(batch);
    }
  }

  const zones = additions.filter(({ row }) => !row).length;
  if (zones > 0)
    run.notice(
      `"Part of" names ${formatCount(zones, ['place', 'places'])} that the tree did not have. Each is added as a zone, besides the rows counted here.`,
    );
  return { created: additions.length - zones, updated: updates.length, unchanged };
}
