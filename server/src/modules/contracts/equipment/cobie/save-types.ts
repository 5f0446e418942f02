import { equipmentStructureApi } from '@precinct/shared-api/contracts';
import type { DurationLikeObject } from 'luxon';
import {
  authorizeChange,
  type Context,
  fold,
  openTree,
  type SheetRow,
  type Stored,
} from '../../../../platform';
import { ensureMakes } from '../structure/makes';
import { type CobieRun, nameIn, readEach, spanIn } from './cobie-run';

export interface CobieType {
  type: Stored<'equipment_groups'>;
  brand?: string;
  model?: string;
  warranty?: DurationLikeObject;
}

/** A category is written `code: title`. */
function categoryOf(row: SheetRow): string[] {
  const title = row
    .cell('Category')
    ?.replace(/^[^:]*:/, '')
    .replaceAll('>', '›')
    .trim()
    .slice(0, 200);
  return title ? [title] : [];
}

/** Each type goes beneath its category, with its manufacturer as a brand. Gives the types by their names. */
export async function saveTypes(
  ctx: Context,
  run: CobieRun,
): Promise<(name: string) => CobieType | undefined> {
  const { contract_id } = run;
  authorizeChange(ctx.actor, equipmentStructureApi, 'create', { contract_id });
  const tree = await openTree(ctx, 'equipment_groups', contract_id);
  const companies = new Map(
    run.sheets.Contact.map(({ cell }) => [fold(cell('Email') ?? ''), cell('Company')]),
  );

  const types = await readEach(run, 'Type', async (row): Promise<[string, CobieType]> => {
    const maker = row.cell('Manufacturer');
    const brand = maker && (companies.get(fold(maker)) ?? maker).slice(0, 200);
    const warranty = spanIn(row, 'WarrantyDurationParts', 'WarrantyDurationUnit');
    return [
      fold(row.cell('Name') ?? ''),
      {
        type: await tree.ensure([...categoryOf(row), nameIn(row)], 'Name'),
        brand,
        model: brand && row.cell('ModelNumber')?.slice(0, 200),
        warranty: warranty && { [warranty.unit]: warranty.every },
      },
    ];
  });
  const created = types.filter(([, { type }]) => tree.added.includes(type)).length;
  run.count('Types', { created, updated: 0, unchanged: types.length - created });

  const makes = types.flatMap(([, { type, brand, model }]) =>
    brand ? { equipment_group_id: type.id, brand, model } : [],
  );
  const { isNew } = await ensureMakes(ctx, contract_id, makes);
  const countOf = (some: typeof makes): number => new Set(some.map(({ brand }) => fold(brand))).size;
  const added = countOf(makes.filter(isNew));
  run.count('Brands', { created: added, updated: 0, unchanged: countOf(makes) - added });

  const byName = new Map(types);
  return (name) => byName.get(fold(name));
}
