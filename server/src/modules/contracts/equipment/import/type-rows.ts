import { formatCount } from '@precinct/shared-api';
import { equipmentStructureApi } from '@precinct/shared-api/contracts';
import {
  authorizeChange,
  type Context,
  type ImportRow,
  type ImportRun,
  notFound,
  openTree,
  mapRows,
  refuse,
  splitPath,
  type Stored,
  whyNotChanged,
} from '../../../../platform';
import { ensureMakes, type NamedMake } from '../structure/makes';

/** The columns with which a file says what its assets are. */
export type Kinds = Record<'equipment_group' | 'brand' | 'model', string>;

interface Kind {
  type: Stored<'equipment_groups'>;
  type_brand_id?: number | null;
  model_id?: number | null;
}

/** Adds the types, brands and models that a file names and the contract lacks, and gives each row's. */
export async function typeRows<Values extends Kinds>(
  ctx: Context,
  { rows, params, notice }: ImportRun<Values, { contract_id: number; equipment_group_id?: number }>,
  storedFor: (row: ImportRow<Values>) => Stored<'equipment'> | undefined,
): Promise<(row: ImportRow<Values>) => Kind> {
  const { contract_id, equipment_group_id } = params;
  const tree = await openTree(ctx, 'equipment_groups', contract_id);
  const stored = new Map(tree.nodes.map((type) => [type.id, type]));
  const base = equipment_group_id
    ? (stored.get(equipment_group_id) ?? notFound('equipment type'))
    : undefined;

  async function typeNamed(text: string): Promise<Kind['type']> {
    const path = [...(base ? splitPath(base.path) : []), ...splitPath(text)];
    const known = tree.at(path) ?? tree.find(text, 'equipment_group');
    if (known?.tree_key.startsWith(base?.tree_key ?? '')) return known;
    authorizeChange(ctx.actor, equipmentStructureApi, 'create', { contract_id });
    return tree.ensure(path, 'equipment_group');
  }

  const kinds = new Map<number, { type: Kind['type']; make?: NamedMake }>();
  const problems = new Map<number, [message: string, field?: string]>();
  await mapRows<Values, void>(
    { rows, reject: ({ line }, field, message) => problems.set(line, [message, field ?? undefined]) },
    async ({ equipment_group, brand, model }, row) => {
      const before = storedFor(row);
      const type = equipment_group
        ? await typeNamed(equipment_group)
        : (stored.get(before?.equipment_group_id ?? 0) ??
          base ??
          refuse('Say what type of equipment this is', 'equipment_group'));
      if (model && !brand) refuse('Give the brand of this model', 'brand');
      kinds.set(row.line, { type, make: brand ? { equipment_group_id: type.id, brand, model } : undefined });
    },
  );

  const makes = await ensureMakes(
    ctx,
    contract_id,
    [...kinds.values()].flatMap(({ make }) => make ?? []),
  );
  const whyNotAdded = whyNotChanged(ctx.actor, equipmentStructureApi, 'create', { contract_id });
  const added = [
    [tree.added.length, 'type'],
    [makes.added.brands, 'brand'],
    [makes.added.models, 'model'],
  ] as const;
  const gains = added.flatMap(([count, noun]) => (count > 0 ? formatCount(count, [noun, `${noun}s`]) : []));
  if (gains.length > 0)
    notice(`The equipment structure gains ${new Intl.ListFormat('en-GB').format(gains)}.`);

  return (row) => {
    const { type, make } = kinds.get(row.line) ?? refuse(...(problems.get(row.line) ?? ['']));
    const before = storedFor(row);
    if (!make)
      return type.id === before?.equipment_group_id
        ? { type }
        : { type, type_brand_id: null, model_id: null };
    if (whyNotAdded && makes.isNew(make)) refuse(whyNotAdded, 'brand');
    const { type_brand_id, model_id } = makes.idsOf(make);
    return {
      type,
      type_brand_id,
      model_id: model_id ?? (type_brand_id === before?.type_brand_id ? undefined : null),
    };
  };
}
