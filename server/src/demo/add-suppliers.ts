import { addDays, lineAmount } from '@precinct/shared-api';
import {
  coverageApi,
  creditorCodesApi,
  fmCodesApi,
  rateGroupsApi,
  ratesApi,
  rateVersionsApi,
  serviceCategoriesApi,
  supplierContractsApi,
  vendorLinkingsApi,
} from '@precinct/shared-api/contracts';
import { call } from './call';
import { estates } from './estates';
import { companies, type CompanyKey } from './people';
import { idOf, masterId, type Site } from './site';
import { type Trade, trades } from './trades';

/** Each rate has a price from the start of the term, and a rise that is still to come. */
async function addRates(site: Site, { category, supplier, rates }: Trade): Promise<number> {
  const { ctx, contract_id } = site;
  await call(ctx, serviceCategoriesApi.cloneMaster, {
    contract_id,
    root_id: await masterId(site, 'service_categories', category),
  });
  const service_category_id = await idOf(site, 'service_categories', category);
  const group = await call(ctx, rateGroupsApi.create, { contract_id, name: category });
  const fm_code = `RM-${category.slice(0, 4).toUpperCase()}`;
  const code = await call(ctx, fmCodesApi.create, {
    contract_id,
    fm_code,
    description: `Repairs and maintenance: ${category}`,
  });
  for (const [sor_code, name, unit_of_measurement, unit_price, max_qty] of rates) {
    const { id } = await call(ctx, ratesApi.create, {
      contract_id,
      sor_code,
      name,
      unit_of_measurement,
      unit_price,
      min_qty: 1,
      max_qty,
      service_category_id,
      sor_group_id: group.id,
      fm_code_id: code.id,
      default_supplier_id: site.demo.company[supplier],
      effective_date: site.term.start_date,
      is_maintenance: unit_of_measurement === 'visit',
      warranty: site.key === 'lifts' && unit_of_measurement === 'each' ? 12 : null,
    });
    const rise = { effective_date: addDays(site.today, 180), unit_price: lineAmount('1.04', unit_price) };
    await call(ctx, rateVersionsApi.create, { sor_item_id: id, ...rise });
  }
  return service_category_id;
}

async function addSupplier(site: Site, supplier: CompanyKey, own: Trade[]): Promise<void> {
  const { ctx, contract_id } = site;
  const supplier_id = site.demo.company[supplier];
  const link = await call(ctx, vendorLinkingsApi.create, {
    contract_id,
    supplier_id,
    finance_email: `accounts@${supplier}.test`,
    bank_name: 'Straits Demo Bank',
    bank_bic: 'DEMOSGSGXXX',
    bank_account_name: companies[supplier].name,
    bank_account_number: `00012345${supplier_id}0`,
  });
  await call(ctx, creditorCodesApi.create, {
    vendor_linking_id: link.id,
    creditor_code: `V${1000 + supplier_id}`,
  });
  const { id } = await call(ctx, supplierContractsApi.create, {
    contract_id,
    supplier_id,
    ...site.term,
    code: `${estates[site.key].code}-${supplier.slice(0, 3).toUpperCase()}`,
    name: `${own.map(({ category }) => category).join(' and ')} term contract`,
    contract_sum: `${own.length * 180_000}.00`,
  });
  const service_category_ids: number[] = [];
  for (const trade of own) service_category_ids.push(await addRates(site, trade));
  await call(ctx, coverageApi.addCategories, { supplier_contract_id: id, service_category_ids });
  await call(ctx, supplierContractsApi.setStatus, { id, status: 'Active' });
}

/** A contract's categories and rates, and the suppliers that it orders them from. */
export async function addSuppliers(site: Site): Promise<void> {
  const here = trades.filter(({ contracts }) => contracts.includes(site.key));
  for (const supplier of new Set(here.map((trade) => trade.supplier)))
    await addSupplier(
      site,
      supplier,
      here.filter((trade) => trade.supplier === supplier),
    );
}
