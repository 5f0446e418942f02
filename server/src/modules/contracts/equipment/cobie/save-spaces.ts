import {
  type Context,
  fold,
  type ImportRow,
  insertRecords,
  refuse,
  type SheetRow,
  todayAt,
} from '../../../../platform';
import { type PropertyValues, saveImportedProperties } from '../../properties/save-imported-properties';
import { openPlaces, pathTo, type Place } from '../import/places';
import { type CobieRun, nameIn, readEach } from './cobie-run';

export interface Building {
  facility: Place;
  space: (name: string) => Place | undefined;
}

type Level = { sheet: 'Facility' | 'Floor' | 'Space'; part: string; type: PropertyValues['type'] };

/** Saves one sheet's places, and gives them by their names in the workbook. */
async function saveLevel(
  ctx: Context,
  run: CobieRun,
  { sheet, part, type }: Level,
  parentOf: (row: SheetRow) => Place | undefined,
): Promise<Map<string, { place: Place; row: SheetRow }>> {
  const read = await readEach(run, sheet, (row) => ({ row, path: [...pathTo(parentOf(row)), nameIn(row)] }));
  const rows = read.map(({ row, path }): ImportRow<PropertyValues> => ({
    line: row.line,
    values: { name: path.at(-1), parent_path: path.slice(0, -1).join(' > ') || undefined, type },
  }));
  const reject = (row: { line: number }, _field: unknown, message: string): void =>
    run.rejectIn(sheet)(row, 'Name', message);
  run.count(part, await saveImportedProperties(ctx, { params: run, rows, reject, notice: run.notice }));
  const places = await openPlaces(ctx, run.contract_id);
  const saved = read.flatMap(({ row, path }) => {
    const place = places.at(path);
    return place ? [[fold(row.cell('Name') ?? ''), { place, row }] as const] : [];
  });
  return new Map(saved);
}

/** The facility becomes a building, with a level for each floor and a room for each space. */
export async function saveSpaces(ctx: Context, run: CobieRun, parent?: Place): Promise<Building | undefined> {
  const before = await openPlaces(ctx, run.contract_id);
  const [top] = (
    await saveLevel(ctx, run, { sheet: 'Facility', part: 'Buildings', type: 'Building' }, () => parent)
  ).values();
  if (!top) return undefined;
  const floors = await saveLevel(
    ctx,
    run,
    { sheet: 'Floor', part: 'Floors', type: 'Level' },
    () => top.place,
  );
  const spaces = await saveLevel(ctx, run, { sheet: 'Space', part: 'Spaces', type: 'Room' }, (row) => {
    const floor = row.cell('FloorName');
    if (floor === undefined) return top.place;
    return (
      floors.get(fold(floor))?.place ??
      refuse(`The workbook has no floor "${floor.slice(0, 80)}"`, 'FloorName')
    );
  });

  // A space's description, such as "Kitchen", says how it is configured.
  const effective_date = await todayAt(ctx, run.contract_id);
  const versions = [...spaces.values()].flatMap(({ place, row }) => {
    const configured_as = row.cell('Description')?.slice(0, 200);
    if (!configured_as || before.byId(place.id)) return [];
    return {
      contract_id: run.contract_id,
      property_id: place.id,
      effective_date,
      configured_as,
      lettable: false,
    };
  });
  await insertRecords(ctx, 'property_versions', versions);
  return { facility: top.place, space: (name) => spaces.get(fold(name))?.place };
}
