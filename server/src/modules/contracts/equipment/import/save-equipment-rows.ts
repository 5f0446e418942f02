import { formatCount } from '@precinct/shared-api';
import { equipmentDetails, type EquipmentStatus } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  authorize,
  type Context,
  finderOf,
  type ImportCounts,
  type ImportRow,
  type ImportRun,
  logActivities,
  mergeRows,
  refuse,
  splitList,
  type Stored,
} from '../../../../platform';
import { assetsChanged } from '../../events';
import { checkWarranty } from '../assets';
import { checkedValues, contractFields, fieldsOfType } from '../custom-values';
import { eventsFor } from '../history';
import { locateRows, type Whereabouts } from './locate-rows';
import { readStatus } from './read-status';
import { type Kinds, typeRows } from './type-rows';

type Text = 'equipment_tag' | 'name' | 'serial_number' | 'description' | 'installation_date' | 'warranty_end';

/** A custom field's value is under `custom_fields.<key>`. */
export type AssetValues = Whereabouts &
  Kinds &
  Record<Text | 'status' | 'service_tags' | 'manufacturer_tags', string>;

export interface AssetParams {
  contract_id: number;
  within?: number;
  equipment_group_id?: number;
}

function customCells(values: object): Record<string, string | boolean> {
  const cells = Object.entries(values).flatMap(([key, value]: [string, string | boolean | undefined]) =>
    key.startsWith('custom_fields.') && value !== undefined
      ? [[key.slice(key.indexOf('.') + 1), value] as const]
      : [],
  );
  return Object.fromEntries(cells);
}

function tagsIn(cell: string | undefined, field: 'service_tags' | 'manufacturer_tags'): string[] | undefined {
  if (cell === undefined) return undefined;
  const { data, error } = equipmentDetails.shape[field].safeParse(splitList(cell));
  return data ?? refuse(error.issues[0]?.message ?? '', field);
}

/** A replacement names the asset that took over, so a file can neither make one nor undo one. */
function statusFor(word: string | undefined, before?: Stored<'equipment'>): EquipmentStatus {
  const status = (word ? readStatus(word) : undefined) ?? before?.status ?? 'Active';
  if (before?.status === 'Replaced') return 'Replaced';
  return status === 'Replaced' ? 'Retired' : status;
}

function tellOfUnknownStatuses({ rows, notice }: ImportRun<AssetValues, AssetParams>): void {
  const unknown = rows.flatMap(({ values: { status } }) => (status && !readStatus(status) ? status : []));
  const words = [...new Set(unknown)].slice(0, 5).map((word) => `"${word.slice(0, 40)}"`);
  if (unknown.length > 0)
    notice(
      `Status: ${formatCount(unknown.length, ['row has', 'rows have'])} a word that is no status, such as ${words.join(', ')}. New assets among them are Active.`,
    );
}

/** An asset is known by its tag. Blank cells leave its stored values alone. */
export async function saveEquipmentRows(
  ctx: Context,
  run: ImportRun<AssetValues, AssetParams>,
): Promise<ImportCounts> {
  const { db, actor } = ctx;
  const { contract_id, within } = run.params;
  await sql`select pg_advisory_xact_lock(hashtext('tree equipment_groups'), ${contract_id})`.execute(db);
  const stored = await db
    .selectFrom('equipment')
    .selectAll()
    .where('contract_id', '=', contract_id)
    .forNoKeyUpdate()
    .execute();
  const assets = finderOf(stored, 'asset', ({ equipment_tag }) => [equipment_tag]);
  const storedFor = ({ values }: ImportRow<AssetValues>): Stored<'equipment'> | undefined =>
    assets.find(values.equipment_tag);
  const { places, placeOf } = await locateRows(ctx, run);
  const kindOf = await typeRows(ctx, run, storedFor);
  const fields = await contractFields(ctx, contract_id);
  const homeOf = (id: number): { contract_id: number; lft?: string } => places.byId(id) ?? { contract_id };
  const pathOf = (id = 0): string => places.byId(id)?.root_path ?? '';
  tellOfUnknownStatuses(run);

  const { counts, created, updated } = await mergeRows(ctx, run, 'equipment', {
    keyOf: ({ equipment_tag }) => [equipment_tag],
    allowUpdate: (before) => authorize(actor, 'equipment:update', homeOf(before.property_id)),
    plan(cells, row) {
      const { equipment_tag = '', serial_number, description, installation_date, warranty_end } = cells;
      const before = storedFor(row);
      const property_id =
        placeOf(row)?.id ?? before?.property_id ?? within ?? refuse('Say where this asset is', 'location');
      if (property_id !== before?.property_id)
        authorize(actor, before ? 'equipment:update' : 'equipment:create', homeOf(property_id));
      const { type, ...make } = kindOf(row);
      checkWarranty({
        installation_date: installation_date ?? before?.installation_date,
        warranty_end: warranty_end ?? before?.warranty_end,
      });
      const values = {
        property_id,
        serial_number,
        description,
        installation_date,
        warranty_end,
        ...make,
        equipment_group_id: type.id,
        name: cells.name ?? before?.name ?? `${type.name} ${equipment_tag}`.slice(-200),
        status: statusFor(cells.status, before),
        service_tags: tagsIn(cells.service_tags, 'service_tags') ?? before?.service_tags ?? [],
        manufacturer_tags:
          tagsIn(cells.manufacturer_tags, 'manufacturer_tags') ?? before?.manufacturer_tags ?? [],
        custom_fields: checkedValues(fieldsOfType(fields, type.tree_key), {
          ...before?.custom_fields,
          ...customCells(cells),
        }),
      };
      return before ? { before, values } : { values: { ...values, contract_id, equipment_tag } };
    },
  });

  await logActivities(ctx, 'equipment', [
    ...created.map(({ id, property_id }) => ({
      id,
      action: 'Imported',
      remark: `At ${pathOf(property_id)}`,
    })),
    ...updated.flatMap(({ before, changes }) =>
      eventsFor(before.id, changes, () => [pathOf(before.property_id), pathOf(changes.property_id)]),
    ),
  ]);
  const changed = updated.filter(({ changes }) => changes.property_id ?? changes.status);
  if (changed.length > 0) await assetsChanged.publish(ctx, { ids: changed.map(({ before }) => before.id) });
  return counts;
}
