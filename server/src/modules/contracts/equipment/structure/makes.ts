import { sql } from 'kysely';
import { fold, insertRecords, ofOwner, type SystemContext } from '../../../../platform';

export interface NamedMake {
  equipment_group_id: number;
  brand: string;
  model?: string;
}

export interface Makes {
  idsOf: (make: NamedMake) => { type_brand_id: number; model_id: number | null };
  /** Whether the type lacked this brand or model until now. */
  isNew: (make: NamedMake) => boolean;
  /** How many brands types have gained, and how many models. */
  added: { brands: number; models: number };
}

/** Finds rows by a key, after adding the wanted ones that are missing. */
async function withMissing<Wanted extends object>(
  stored: (Wanted & { id: number })[],
  wanted: Wanted[],
  keyOf: (row: Wanted) => string,
  insert: (rows: Wanted[]) => Promise<(Wanted & { id: number })[]>,
): Promise<{ idOf: (row: Wanted) => number; added: Set<number> }> {
  const ids = new Map(stored.map((row) => [keyOf(row), row.id]));
  const missing = new Map(
    wanted.toReversed().flatMap((row) => (ids.has(keyOf(row)) ? [] : [[keyOf(row), row]])),
  );
  const added = await insert([...missing.values()]);
  for (const row of added) ids.set(keyOf(row), row.id);
  return { idOf: (row) => ids.get(keyOf(row)) ?? 0, added: new Set(added.map(({ id }) => id)) };
}

/** Finds brands by name, after adding those that the installation lacks. */
export async function ensureBrands(ctx: SystemContext, names: string[]): Promise<(name: string) => number> {
  // Brands are shared, so two contracts' imports could otherwise add the same one.
  if (names.length > 0) await sql`select pg_advisory_xact_lock(hashtext('brands'))`.execute(ctx.db);
  const { idOf } = await withMissing<{ name: string }>(
    await ctx.db.selectFrom('brands').select(['id', 'name']).execute(),
    names.map((name) => ({ name })),
    ({ name }) => fold(name),
    (rows) => insertRecords(ctx, 'brands', rows),
  );
  return (name) => idOf({ name });
}

/** Gives one owner's types whatever they lack of these brands and models. */
export async function ensureMakes(
  ctx: SystemContext,
  contract_id: number | null,
  makes: NamedMake[],
): Promise<Makes> {
  const brandId = await ensureBrands(
    ctx,
    makes.map(({ brand }) => brand),
  );
  const linkOf = (make: NamedMake): { equipment_group_id: number; brand_id: number } => ({
    equipment_group_id: make.equipment_group_id,
    brand_id: brandId(make.brand),
  });
  const links = await withMissing(
    await ctx.db.selectFrom('type_brands').selectAll().where(ofOwner(contract_id)).execute(),
    makes.map(linkOf),
    (link: ReturnType<typeof linkOf>) => `${link.equipment_group_id} ${link.brand_id}`,
    (rows) =>
      insertRecords(
        ctx,
        'type_brands',
        rows.map((row) => ({ ...row, contract_id })),
      ),
  );
  const modelOf = (make: NamedMake): { type_brand_id: number; name: string } => ({
    type_brand_id: links.idOf(linkOf(make)),
    name: make.model ?? '',
  });
  const models = await withMissing(
    await ctx.db.selectFrom('equipment_models').selectAll().where(ofOwner(contract_id)).execute(),
    makes.filter(({ model }) => model).map(modelOf),
    (model: ReturnType<typeof modelOf>) => `${model.type_brand_id} ${fold(model.name)}`,
    (rows) =>
      insertRecords(
        ctx,
        'equipment_models',
        rows.map((row) => ({ ...row, contract_id })),
      ),
  );
  return {
    idsOf: (make) => ({
      type_brand_id: links.idOf(linkOf(make)),
      model_id: make.model ? models.idOf(modelOf(make)) : null,
    }),
    isNew: (make) =>
      links.added.has(links.idOf(linkOf(make))) || models.added.has(models.idOf(modelOf(make))),
    added: { brands: links.added.size, models: models.added.size },
  };
}
