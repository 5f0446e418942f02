import { field } from '@precinct/shared-api';
import { DateTime } from 'luxon';
import { type Context, fold, refuse, type SheetRow } from '../../../../platform';
import { type AssetValues, saveEquipmentRows } from '../import/save-equipment-rows';
import { setServedLocations } from '../served-locations';
import { type CobieRun, readEach, referredTo } from './cobie-run';
import type { Building } from './save-spaces';
import type { CobieType } from './save-types';

/** Authoring tools write a day in 1900 where there is no date. */
function dateIn(row: SheetRow, column: string): string | undefined {
  const text = row.cell(column)?.slice(0, 10);
  if (text === undefined || /^(1899|1900)-/.test(text)) return undefined;
  return field.date.safeParse(text).data ?? refuse('Write the date as 2026-03-31', column);
}

function textIn(row: SheetRow, column: string, max: number): string | undefined {
  const text = row.cell(column);
  return text && text.length > max ? refuse(`Use at most ${max} characters`, column) : text;
}

/** A component stands in the first space that it lists, and serves the others. */
export async function saveComponents(
  ctx: Context,
  run: CobieRun,
  { facility, space }: Building,
  typeNamed: (name: string) => CobieType | undefined,
): Promise<void> {
  const { contract_id } = run;
  const rows = await readEach(run, 'Component', (row) => {
    const name = textIn(row, 'Name', 200) ?? refuse('Required', 'Name');
    // A name is unique only within its workbook, and a contract may have many buildings.
    const equipment_tag = `${name} (${facility.name})`;
    if (equipment_tag.length > 100)
      refuse(`With the building's name, the tag would be over 100 characters`, 'Name');
    const { type, brand, model, warranty } =
      referredTo(row, 'TypeName', typeNamed)[0] ?? refuse('Required', 'TypeName');
    const [home = facility, ...served] = referredTo(row, 'Space', space);
    const warrantyStart = dateIn(row, 'WarrantyStartDate');
    const values: Partial<AssetValues> = {
      equipment_tag,
      name,
      brand,
      model,
      location: home.root_path,
      equipment_group: type.path,
      description: textIn(row, 'Description', 2000),
      serial_number: textIn(row, 'SerialNumber', 100),
      service_tags: textIn(row, 'TagNumber', 100),
      installation_date: dateIn(row, 'InstallationDate'),
      warranty_end:
        (warrantyStart && warranty && DateTime.fromISO(warrantyStart).plus(warranty).toISODate()) ||
        undefined,
    };
    return { line: row.line, values, served: served.filter(({ id }) => id !== home.id).map(({ id }) => id) };
  });

  const tagged = ctx.db
    .selectFrom('equipment')
    .select(['id', 'equipment_tag'])
    .where('contract_id', '=', contract_id);
  const known = new Set((await tagged.execute()).map(({ id }) => id));
  const reject = (row: { line: number }, _field: unknown, message: string): void =>
    run.rejectIn('Component')(row, null, message);
  run.count(
    'Components',
    await saveEquipmentRows(ctx, { params: { contract_id }, rows, reject, notice: run.notice }),
  );

  const served = new Map(rows.map((row) => [fold(row.values.equipment_tag ?? ''), row.served]));
  const added = (await tagged.execute()).filter(({ id }) => !known.has(id));
  await setServedLocations(
    ctx,
    new Map(added.map(({ id, equipment_tag }) => [id, served.get(fold(equipment_tag)) ?? []])),
  );
}
