import { compareDecimals, formatCount } from '@precinct/shared-api';
import { rateDetails, ratesApi, workTypes } from '@precinct/shared-api/contracts';
import {
  authorize,
  type Context,
  defineImport,
  finderOf,
  fold,
  type ImportCounts,
  type ImportRun,
  insertRecords,
  mergeRows,
  openTree,
  refuse,
  splitPath,
  type Stored,
  todayAt,
  type Tree,
  updateRecords,
} from '../../../platform';
import { pricesOf } from './dated-prices';
import type { RateInput } from './tables';

const DEFAULT_GROUP = 'General';
const DEFAULTS = { min_qty: 0, max_qty: 9_999 };

type Plain =
  | 'sor_code'
  | 'name'
  | 'unit_of_measurement'
  | 'unit_price'
  | 'effective_date'
  | 'original_unit_price'
  | 'min_qty'
  | 'max_qty'
  | 'work_type'
  | 'is_maintenance'
  | 'description'
  | 'abbreviation'
  | 'tag'
  | 'remarks';
type Values = { [Key in Plain]: NonNullable<RateInput[Key]> } & Record<
  'sor_group' | 'service_category' | 'fm_code' | 'default_supplier',
  string
>;

export function checkQuantities({ min_qty, max_qty }: { min_qty: number; max_qty: number }): void {
  if (max_qty < min_qty) refuse('The maximum quantity cannot be below the minimum', 'max_qty');
}

async function nodeFor(
  tree: Tree<'sor_groups'> | Tree<'service_categories'>,
  text: string | undefined,
  field: string,
  mayAdd?: () => void,
): Promise<number | undefined> {
  if (text === undefined) return undefined;
  const known = tree.find(text, field);
  if (!known) mayAdd?.();
  return (known ?? (await tree.ensure(splitPath(text), field))).id;
}

async function saveRates(
  ctx: Context,
  run: ImportRun<Values, { contract_id: number }>,
): Promise<ImportCounts> {
  const { db, actor } = ctx;
  const { contract_id } = run.params;
  authorize(actor, 'sor:create', { contract_id });
  const allowUpdate = (): void => authorize(actor, 'sor:update', { contract_id });
  const today = await todayAt(ctx, contract_id);
  const stored = await db
    .selectFrom('sor_items')
    .selectAll()
    .where('contract_id', '=', contract_id)
    .forNoKeyUpdate()
    .execute();
  const rates = finderOf(stored, 'rate', ({ sor_code }) => [sor_code]);
  const versions = await pricesOf(ctx, stored);
  const groups = await openTree(ctx, 'sor_groups', contract_id);
  const categories = await openTree(ctx, 'service_categories', contract_id);
  const fmCodes = finderOf(
    await db.selectFrom('fm_codes').selectAll().where('contract_id', '=', contract_id).execute(),
    'FM code',
    ({ fm_code }) => [fm_code],
  );
  const linked = db
    .selectFrom('organizations')
    .select(['id', 'name'])
    .where(
      'id',
      'in',
      db.selectFrom('vendor_linkings').select('supplier_id').where('contract_id', '=', contract_id),
    );
  const suppliers = finderOf(await linked.execute(), 'linked supplier', ({ name }) => [name]);
  const prices = new Map<
    string,
    { unit_price: string; effective_date: string; before?: Stored<'sor_versions'> }
  >();

  const { counts, created, updated } = await mergeRows(ctx, run, 'sor_items', {
    keyOf: ({ sor_code }) => [sor_code],
    allowUpdate,
    async plan({
      sor_group,
      service_category,
      fm_code,
      default_supplier,
      unit_price,
      effective_date,
      ...cells
    }) {
      const before = rates.find(cells.sor_code);
      const name = cells.name ?? before?.name ?? cells.description;
      for (const [field, value] of Object.entries({
        name,
        unit_price,
        unit_of_measurement: cells.unit_of_measurement,
      }))
        if (!before && !value) refuse('Required for a new rate', field);
      if (name && !rateDetails.shape.name.safeParse(name).success)
        refuse('Give a name of at most 500 characters', 'name');
      checkQuantities({ ...DEFAULTS, ...before, ...cells });
      const price =
        before && unit_price
          ? versions.matching(before.id, { unit_price, effective_date }, today)
          : undefined;
      const isRepriced =
        unit_price !== undefined && (!price || compareDecimals(price.unit_price, unit_price) !== 0);
      if (before && isRepriced) allowUpdate();

      const values = {
        ...cells,
        name,
        fm_code_id: fmCodes.require(fm_code, 'fm_code')?.id,
        default_supplier_id: suppliers.require(default_supplier, 'default_supplier')?.id,
        service_category_id: await nodeFor(
          categories,
          service_category ?? (before ? undefined : (sor_group ?? DEFAULT_GROUP)),
          'service_category',
          () => authorize(actor, 'service_category:create', { contract_id }),
        ),
        sor_group_id: await nodeFor(
          groups,
          sor_group ?? (before ? undefined : (service_category ?? DEFAULT_GROUP)),
          'sor_group',
        ),
      };
      if (isRepriced)
        prices.set(fold(cells.sor_code ?? ''), {
          unit_price,
          effective_date: effective_date ?? today,
          before: price,
        });
      if (before) return { before, values };
      const {
        effective_date: _date,
        unit_price: _price,
        ...details
      } = rateDetails.parse({ ...DEFAULTS, ...values, unit_price, effective_date: today });
      return { values: { ...details, contract_id, original_unit_price: details.original_unit_price ?? '0' } };
    },
  });

  created.forEach(rates.add);
  const changes = [...prices].map(([code, price]) => ({
    ...price,
    sor_item_id: rates.require(code, 'sor_code').id,
  }));
  await updateRecords(
    ctx,
    'sor_versions',
    changes.flatMap(({ before, unit_price }) => (before ? { before, changes: { unit_price } } : [])),
  );
  await insertRecords(
    ctx,
    'sor_versions',
    changes.flatMap(({ before, ...price }) => (before ? [] : price)),
  );

  if (groups.added.length > 0)
    run.notice(`${formatCount(groups.added.length, ['group is', 'groups are'])} added to the tree.`);
  if (categories.added.length > 0)
    run.notice(
      `${formatCount(categories.added.length, ['service category is', 'service categories are'])} added.`,
    );
  const counted = new Set([...created, ...updated.map(({ before }) => before)].map(({ id }) => id));
  const onlyRepriced = changes.filter(({ sor_item_id }) => !counted.has(sor_item_id)).length;
  return { ...counts, updated: counts.updated + onlyRepriced, unchanged: counts.unchanged - onlyRepriced };
}

export const rateImport = defineImport<Values, { contract_id: number }>(ratesApi.import, {
  kind: 'Rates',
  fields: {
    sor_code: {
      label: 'Code',
      kind: 'code',
      required: true,
      aliases: ['Item code', 'Rate code', 'Item no', 'Ref'],
    },
    name: { label: 'Name', kind: 'text', aliases: ['Item', 'Item name', 'Work'] },
    sor_group: { label: 'Group', kind: 'code', aliases: ['Section'] },
    service_category: { label: 'Category', kind: 'code', aliases: ['Trade'] },
    unit_of_measurement: { label: 'Unit', kind: 'code', aliases: ['UOM', 'Unit of measure'] },
    unit_price: { label: 'Unit price', kind: 'money', aliases: ['Price', 'Rate', 'Unit rate'] },
    effective_date: { label: 'Effective', kind: 'date', aliases: ['Effective from', 'Valid from', 'From'] },
    original_unit_price: { label: 'Original price', kind: 'money' },
    min_qty: { label: 'Min qty', kind: 'whole', aliases: ['Minimum quantity', 'Min quantity', 'Min'] },
    max_qty: { label: 'Max qty', kind: 'whole', aliases: ['Maximum quantity', 'Max quantity', 'Max'] },
    default_supplier: { label: 'Supplier', kind: 'code' },
    fm_code: { label: 'FM code', kind: 'code', aliases: ['Cost code'] },
    work_type: { label: 'Work type', kind: 'choice', choices: workTypes },
    is_maintenance: { label: 'Maintenance', kind: 'boolean' },
    description: { label: 'Description', kind: 'text' },
    abbreviation: { label: 'Abbreviation', kind: 'code' },
    tag: { label: 'Tag', kind: 'code' },
    remarks: { label: 'Remarks', kind: 'text', aliases: ['Notes'] },
  },
  rules: rateDetails.shape,
  save: saveRates,
});
