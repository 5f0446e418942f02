import type { UtilityApi } from '@precinct/shared-api/meters';
import { sql } from 'kysely';
import { type Context, defineImport, eachRow, fold, type Importer, refuse } from '../../platform';
import { openPlaces } from '../contracts';
import type { Meters } from './meters';

type Values = Record<
  'device_tag' | 'property' | 'parent' | 'unit_of_measurement' | 'serial_number' | 'remark',
  string
> & {
  digits: number;
  active: boolean;
};

export const METER_ALIASES = ['Meter no', 'Meter number', 'Meter ID', 'Tag', 'Device'];

/** Puts each main meter ahead of its sub-meters, wherever the file has it. */
function mainsFirst<Row extends { values: Partial<Values> }>(rows: Row[]): Row[] {
  const parents = new Map(rows.map(({ values }) => [fold(values.device_tag ?? ''), values.parent]));
  function depthOf({ values }: Row): number {
    const above = new Set<string>();
    for (let tag = values.parent; tag && !above.has(fold(tag)); tag = parents.get(fold(tag)))
      above.add(fold(tag));
    return above.size;
  }
  const depths = new Map(rows.map((row) => [row, depthOf(row)]));
  return rows.toSorted((a, b) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0));
}

export function meterImportOf(api: UtilityApi, meters: Meters): Importer<{ contract_id: number }> {
  const tagged = (
    { db }: Context,
    contractId: number,
    tag = '',
  ): Promise<{ id: number; unit_of_measurement: string } | undefined> =>
    db
      .selectFrom('meters')
      .select(['id', 'unit_of_measurement'])
      .where('contract_id', '=', contractId)
      .where('utility', '=', api.utility)
      .where(sql<boolean>`lower(device_tag) = lower(${tag})`)
      .executeTakeFirst();

  return defineImport<Values, { contract_id: number }>(api.importMeters, {
    kind: `${api.utility} meters`,
    fields: {
      device_tag: { label: 'Meter', kind: 'code', required: true, aliases: METER_ALIASES },
      property: { label: 'Full location', kind: 'code', aliases: ['Location', 'Location code'] },
      parent: { label: 'Sub-meter of', kind: 'code', aliases: ['Main meter', 'Parent meter'] },
      unit_of_measurement: { label: 'Unit', kind: 'code', aliases: ['UOM'] },
      digits: { label: 'Digits', kind: 'whole' },
      serial_number: { label: 'Serial no.', kind: 'code', aliases: ['Serial'] },
      remark: { label: 'Remark', kind: 'text', aliases: ['Remarks', 'Notes'] },
      active: { label: 'Active', kind: 'boolean' },
    },
    async save(ctx, run) {
      const { contract_id } = run.params;
      const places = await openPlaces(ctx, contract_id);
      const placeId = (text: string): number =>
        (places.find(text, 'property') ?? refuse(`There is no location "${text}"`, 'property')).id;
      return eachRow(
        ctx,
        { ...run, rows: mainsFirst(run.rows) },
        ({ device_tag }) => [device_tag],
        async ({ property, parent, unit_of_measurement, ...values }) => {
          const before = await tagged(ctx, contract_id, values.device_tag);
          const main = parent
            ? ((await tagged(ctx, contract_id, parent)) ?? refuse(`There is no meter "${parent}"`, 'parent'))
            : undefined;
          return meters.merge(ctx, before, {
            ...values,
            contract_id,
            property_id: property ? placeId(property) : undefined,
            parent_id: main?.id,
            unit_of_measurement:
              unit_of_measurement ?? (before ?? main)?.unit_of_measurement ?? api.usualUnit,
          });
        },
      );
    },
  });
}
