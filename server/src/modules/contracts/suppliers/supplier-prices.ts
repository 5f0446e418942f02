import type { ParsedInputOf } from '@precinct/shared-api';
import { type SupplierPrice, supplierPricesApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  authorize,
  type Context,
  defineImport,
  deleteRecords,
  finderOf,
  insertRecord,
  mergeRows,
  notFound,
  refuse,
  type Route,
  route,
  todayAt,
  updateRecord,
  whyNotAllowed,
} from '../../../platform';
import { datedPrices } from '../rates/dated-prices';
import { coversCategory } from './covers';
import { requireSupplierContract } from './supplier-contract-list';
import { supplierPriceList, supplierRateList } from './supplier-price-lists';

const NOT_COVERED = "This rate is outside the supplier's categories, or is kept for another supplier";

function ratesOf(
  { db }: Context,
  supplierContractId: number,
  rateId?: number,
): Promise<{ id: number; sor_code: string; isCovered: boolean }[]> {
  return db
    .selectFrom('sor_items')
    .innerJoin('supplier_contracts as own', 'own.contract_id', 'sor_items.contract_id')
    .innerJoin('service_categories as category', 'category.id', 'sor_items.service_category_id')
    .select(['sor_items.id', 'sor_code'])
    .select(
      sql<boolean>`coalesce(default_supplier_id = own.supplier_id, true) and ${coversCategory(sql`category.tree_key`)}`.as(
        'isCovered',
      ),
    )
    .where('own.id', '=', supplierContractId)
    .$if(rateId !== undefined, (query) => query.where('sor_items.id', '=', rateId ?? 0))
    .execute();
}

export async function addSupplierPrice(
  ctx: Context,
  input: ParsedInputOf<typeof supplierPricesApi.create>,
): Promise<SupplierPrice> {
  const { supplier_contract_id } = input;
  const { contract_id } = await requireSupplierContract(ctx, supplier_contract_id);
  authorize(ctx.actor, 'supplier_contract_sor:create', { contract_id });
  const [rate = refuse("Choose one of the client contract's rates", 'sor_item_id')] = await ratesOf(
    ctx,
    supplier_contract_id,
    input.sor_item_id,
  );
  if (!rate.isCovered) refuse(NOT_COVERED, 'sor_item_id');
  const { id } = await insertRecord(ctx, 'supplier_prices', { ...input, contract_id });
  return supplierPriceList.one(ctx, { id, supplier_contract_id });
}

async function correctPrice(
  ctx: Context,
  { id, version, sor_item_id, ...changes }: ParsedInputOf<typeof supplierPricesApi.update>,
): Promise<SupplierPrice> {
  const stored = await ctx.db
    .selectFrom('supplier_prices')
    .select('supplier_contract_id')
    .where('id', '=', id)
    .executeTakeFirst();
  const key = { id, sor_item_id, ...(stored ?? notFound('price')) };
  authorize(ctx.actor, 'supplier_contract_sor:update', await supplierPriceList.one(ctx, key));
  await updateRecord(ctx, 'supplier_prices', { id, version }, changes);
  return supplierPriceList.one(ctx, key);
}

type PriceValues = Pick<SupplierPrice, 'unit_price' | 'effective_date' | 'supplier_code'> & {
  sor_code: string;
};

const priceImport = defineImport<PriceValues, { contract_id: number; supplier_contract_id: number }>(
  supplierPricesApi.import,
  {
    kind: 'Supplier prices',
    fields: {
      sor_code: { label: 'Code', kind: 'code', required: true, aliases: ['Rate', 'Rate code', 'Item code'] },
      unit_price: { label: "Supplier's price", kind: 'money', aliases: ['Supplier price', 'Price'] },
      effective_date: { label: 'Effective', kind: 'date', aliases: ['Effective from', 'Valid from', 'From'] },
      supplier_code: { label: "Supplier's code", kind: 'code', aliases: ['Part number'] },
    },
    rules: supplierPricesApi.create.input.shape,
    async save(ctx, run) {
      const { contract_id, supplier_contract_id } = run.params;
      const own = await requireSupplierContract(ctx, supplier_contract_id);
      if (own.contract_id !== contract_id) notFound('supplier contract');
      authorize(ctx.actor, 'supplier_contract_sor:create', own);
      const today = await todayAt(ctx, contract_id);
      const rates = finderOf(await ratesOf(ctx, own.id), 'rate with the code', ({ sor_code }) => [sor_code]);
      const stored = await ctx.db
        .selectFrom('supplier_prices')
        .selectAll()
        .where('supplier_contract_id', '=', own.id)
        .orderBy('effective_date')
        .forNoKeyUpdate()
        .execute();
      const versions = datedPrices(stored);

      // An exported list has every rate, also those without a price of the supplier's.
      const rows = run.rows.filter(({ values }) => values.unit_price !== undefined);
      if (rows.length === 0) refuse("No row has a price. Match a column to the supplier's price");
      const { counts } = await mergeRows(ctx, { ...run, rows }, 'supplier_prices', {
        keyOf: ({ sor_code, effective_date = today }) => [sor_code, effective_date],
        allowUpdate: () => authorize(ctx.actor, 'supplier_contract_sor:update', own),
        plan({ sor_code = '', unit_price = '', effective_date, supplier_code }) {
          const rate = rates.require(sor_code, 'sor_code');
          const before = versions.matching(rate.id, { unit_price, effective_date }, today);
          if (before) return { before, values: { unit_price, supplier_code } };
          if (!rate.isCovered) refuse(NOT_COVERED, 'sor_code');
          return {
            values: {
              contract_id,
              supplier_contract_id,
              sor_item_id: rate.id,
              unit_price,
              supplier_code,
              effective_date: effective_date ?? today,
            },
          };
        },
      });
      return { ...counts, unchanged: counts.unchanged + run.rows.length - rows.length };
    },
  },
);

export const supplierPriceRoutes: Route[] = [
  route(supplierPricesApi.rates, supplierRateList.page),
  route(supplierPricesApi.exportRates, supplierRateList.export),
  route(supplierPricesApi.list, supplierPriceList.page),
  route(supplierPricesApi.create, addSupplierPrice),
  route(supplierPricesApi.update, correctPrice),
  route(supplierPricesApi.delete, (ctx, input) =>
    supplierPriceList.bulk(ctx, input, {
      whyNot: (row) => whyNotAllowed(ctx.actor, 'supplier_contract_sor:delete', row),
      run: (rows) => deleteRecords(ctx, 'supplier_prices', rows),
    }),
  ),
  ...priceImport.routes,
];
