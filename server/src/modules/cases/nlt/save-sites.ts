import { limits } from '@precinct/shared-api';
import {
  authorize,
  changesTo,
  type Context,
  type ImportCounts,
  type ImportRun,
  insertRecords,
  planRows,
  refuse,
  type Stored,
  updateRecords,
} from '../../../platform';
import type { SiteValues } from './site-files';
import { addressOf, type SiteAddress, SiteLocations } from './site-locations';

type Site = Stored<'covered_sites'>;
type Run = Pick<ImportRun<SiteValues, unknown>, 'rows' | 'reject'>;

interface Plan {
  values: Partial<SiteValues>;
  before: Site | undefined;
  address: SiteAddress;
  parent_id: number | null;
}

const BATCH = 1_000;

async function inBatches<Item, Saved>(
  ctx: Context,
  items: Item[],
  save: (batch: Item[]) => Promise<Saved[]>,
): Promise<Saved[]> {
  const saved: Saved[] = [];
  for (let done = 0; done < items.length; done += BATCH) {
    await ctx.progress?.({ step: 'Saving sites', done, total: items.length });
    saved.push(...(await save(items.slice(done, done + BATCH))));
  }
  return saved;
}

/** Gives each plan its location, and answers their ids in the same order. */
async function locate(
  ctx: Context,
  contract_id: number,
  locations: SiteLocations,
  plans: Plan[],
): Promise<number[]> {
  const found = plans.map(
    ({ before, address, parent_id }) =>
      locations.withId(before?.property_id) ?? locations.at(address, parent_id),
  );
  const updates = plans.flatMap(({ address }, at) => {
    const before = found[at];
    const changes = before ? locations.changesFor(before, address) : {};
    return before && Object.keys(changes).length > 0 ? [{ before, changes }] : [];
  });
  const additions = plans
    .filter((_, at) => !found[at])
    .map(({ address, parent_id }) => ({
      ...address,
      contract_id,
      parent_id,
      name: locations.claimName(address, parent_id),
      type: address.unit_no ? ('Unit' as const) : ('Building' as const),
    }));

  await inBatches(ctx, updates, (batch) => updateRecords(ctx, 'properties', batch));
  const added = await inBatches(ctx, additions, (batch) => insertRecords(ctx, 'properties', batch));
  for (const location of added) locations.remember(location);
  let next = 0;
  return found.map((location) => (location ?? added[next++])?.id ?? 0);
}

const keyOf = ({ postcode, unit_number }: Partial<Site>): string => `${postcode} ${unit_number ?? ''}`;

/** Buildings first, so that a unit can belong to one of either this import or an earlier one. Blank cells change nothing. */
export async function saveSites(
  ctx: Context,
  contract_id: number,
  runs: Record<'buildings' | 'units', Run>,
): Promise<ImportCounts> {
  const stored = await ctx.db
    .selectFrom('covered_sites')
    .selectAll()
    .where('contract_id', '=', contract_id)
    .execute();
  const tree = ctx.db
    .selectFrom('properties')
    .selectAll()
    .where('contract_id', '=', contract_id)
    .orderBy('id');
  const locations = new SiteLocations(await tree.forNoKeyUpdate().execute(), stored);
  const sites = new Map(stored.map((site) => [keyOf(site), site]));
  const counts = { created: 0, updated: 0, unchanged: 0 };

  async function save(
    run: Run,
    place: (values: Partial<Site>) => Pick<Plan, 'address' | 'parent_id'>,
  ): Promise<void> {
    const { plans, repeats } = await planRows(
      run,
      ({ postcode, unit_number }) => [postcode, unit_number],
      (values): Plan => {
        const before = sites.get(keyOf(values));
        if (before && Object.keys(changesTo(before, values)).length > 0)
          authorize(ctx.actor, 'nlt_property:update', { contract_id });
        return { values, before, ...place({ ...before, ...values }) };
      },
    );
    const ids = await locate(ctx, contract_id, locations, plans);
    const additions = plans.flatMap(({ before, values: { postcode = '', ...values } }, at) =>
      before ? [] : [{ ...values, postcode, contract_id, property_id: ids[at] ?? 0 }],
    );
    const updates = plans.flatMap(({ before, values }) => {
      const changes = before ? changesTo(before, values) : {};
      return before && Object.keys(changes).length > 0 ? [{ before, changes }] : [];
    });
    const saved = [
      ...(await inBatches(ctx, additions, (batch) => insertRecords(ctx, 'covered_sites', batch))),
      ...(await inBatches(ctx, updates, (batch) => updateRecords(ctx, 'covered_sites', batch))),
    ];
    for (const site of saved) sites.set(keyOf(site), site);
    counts.created += additions.length;
    counts.updated += updates.length;
    counts.unchanged += plans.length + repeats - saved.length;
  }

  await save(runs.buildings, (site) => {
    if (!site.street_name && !site.building_name) refuse('Give a street or a building name', 'street_name');
    return { address: addressOf(site), parent_id: null };
  });

  await save(runs.units, ({ postcode, unit_number }) => {
    const building =
      sites.get(keyOf({ postcode })) ?? refuse(`No building has the postcode ${postcode}`, 'postcode');
    if ((locations.withId(building.property_id)?.lft.split('.').length ?? 0) > limits.treeDepth)
      refuse('Its building lies too deep in the tree to have units', 'postcode');
    return { address: addressOf(building, unit_number), parent_id: building.property_id };
  });

  return counts;
}
