import { field } from '@precinct/shared-api';
import { partReplacementsApi } from '@precinct/shared-api/lifts';
import { type SelectQueryBuilder, sql } from 'kysely';
import { defineImport, eachRow, finderOf, ofOwner, refuse, type Tables, withIds } from '../../../platform';
import { TAG } from '../../jobs';
import { partLocations } from './part-locations';
import { replacedParts } from './replaced-parts';
import { setReplacementStatus } from './replacement-routes';
import { replacements } from './replacements';

type Values = Record<
  | 'equipment'
  | 'replacement_date'
  | 'supplier'
  | 'sor_item'
  | 'part_location'
  | 'quantity'
  | 'unit_price'
  | 'warranty_end'
  | 'description',
  string
>;

/** One row for each part. Those of one asset, date and supplier make one Confirmed record. */
export const partImport = defineImport<Values, { contract_id: number }>(partReplacementsApi.import, {
  kind: 'Part replacements',
  fields: {
    equipment: TAG,
    replacement_date: {
      label: 'Replaced',
      kind: 'date',
      required: true,
      aliases: ['Date', 'Replacement date'],
    },
    supplier: { label: 'Supplier', kind: 'code', required: true, aliases: ['Contractor', 'Lift company'] },
    sor_item: { label: 'Rate', kind: 'code', required: true, aliases: ['SOR code', 'Part', 'Part code'] },
    part_location: { label: 'Part location', kind: 'code', aliases: ['Replaced location', 'Position'] },
    quantity: { label: 'Quantity', kind: 'decimal', aliases: ['Qty'] },
    unit_price: { label: 'Unit price', kind: 'money', aliases: ['Price'] },
    warranty_end: { label: 'Warranty ends', kind: 'date', aliases: ['Warranty end', 'Warranty'] },
    description: { label: 'Reason', kind: 'text', aliases: ['Description', 'Remarks'] },
  },
  rules: { quantity: field.quantity, unit_price: field.money, part_location: field.text() },
  async save(ctx, run) {
    const { db } = ctx;
    const { contract_id } = run.params;
    const own = ofOwner(contract_id);
    const assets = finderOf(
      await db.selectFrom('equipment').select(['id', 'equipment_tag']).where(own).execute(),
      'asset',
      (one) => [one.equipment_tag],
    );
    const rates = finderOf(
      await db.selectFrom('sor_items').select(['id', 'sor_code', 'name']).where(own).execute(),
      'rate',
      (one) => [one.name, one.sor_code],
    );
    const linked = db
      .selectFrom('organizations')
      .select(['id', 'name'])
      .where('id', 'in', db.selectFrom('vendor_linkings').select('supplier_id').where(own));
    const suppliers = finderOf(await linked.execute(), 'supplier', ({ name }) => [name]);
    const added = new Set<number>();
    const ownDrafts = (): SelectQueryBuilder<
      Tables,
      'part_replacements',
      { id: number; replacement_date: string }
    > =>
      db
        .selectFrom('part_replacements')
        .select(['id', 'replacement_date'])
        .where(withIds([...added]))
        .where('status', '=', 'Draft');

    async function locationId(name: string | undefined): Promise<number | null> {
      if (!name) return null;
      const known = await db
        .selectFrom('part_locations')
        .select('id')
        .where(own)
        .where(sql<boolean>`lower(name) = lower(${name})`)
        .executeTakeFirst();
      return (known ?? (await partLocations.create(ctx, { contract_id, name }))).id;
    }

    // Oldest first, so that a part is checked against the warranties of those before it.
    const rows = run.rows.toSorted((a, b) =>
      (a.values.replacement_date ?? '').localeCompare(b.values.replacement_date ?? ''),
    );
    async function confirmAll(isReady: (date: string) => boolean): Promise<void> {
      for (const { id, replacement_date } of await ownDrafts().execute())
        if (isReady(replacement_date))
          await setReplacementStatus(ctx, { id, status: 'Confirmed', remark: 'Imported', files: [] });
    }
    const counts = await eachRow(
      ctx,
      { ...run, rows },
      (values) => [values.equipment, values.replacement_date, values.sor_item, values.part_location],
      async ({
        equipment = '',
        supplier = '',
        sor_item = '',
        replacement_date = '',
        quantity = '1',
        description,
        ...values
      }) => {
        const equipment_id = (
          assets.find(equipment) ?? refuse(`There is no asset "${equipment}"`, 'equipment')
        ).id;
        const sor_item_id = (rates.find(sor_item) ?? refuse(`There is no rate "${sor_item}"`, 'sor_item')).id;
        const supplier_id = (
          suppliers.find(supplier) ?? refuse(`"${supplier}" is not a supplier of this contract`, 'supplier')
        ).id;
        const part_location_id = await locationId(values.part_location);
        const known = await db
          .selectFrom('replaced_parts')
          .innerJoin('part_replacements', 'part_replacements.id', 'replacement_id')
          .select('replaced_parts.id')
          .where((where) => where.and({ equipment_id, replacement_date, sor_item_id }))
          .where('part_location_id', 'is not distinct from', part_location_id)
          .where('status', '!=', 'Cancelled')
          .executeTakeFirst();
        if (known) return 'unchanged';
        await confirmAll((date) => date < replacement_date);
        const draft = (
          await ownDrafts()
            .where((where) => where.and({ equipment_id, replacement_date, supplier_id }))
            .executeTakeFirst()
        )?.id;
        const replacement_id =
          draft ??
          (
            await replacements.create(ctx, {
              contract_id,
              equipment_id,
              supplier_id,
              replacement_date,
              description,
            })
          ).id;
        await replacedParts.create(ctx, {
          ...values,
          replacement_id,
          sor_item_id,
          part_location_id,
          quantity,
        });
        added.add(replacement_id);
        return 'created';
      },
    );
    await confirmAll(() => true);
    return counts;
  },
});
