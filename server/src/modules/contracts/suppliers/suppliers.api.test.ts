import { companiesApi } from '@precinct/shared-api/admin';
import {
  coverageApi,
  creditorCodesApi,
  supplierContractsApi,
  supplierPricesApi,
  ratesApi,
  vendorLinkingsApi,
} from '@precinct/shared-api/contracts';
import { invoicesApi } from '@precinct/shared-api/finance';
import { ordersApi } from '@precinct/shared-api/orders';
import {
  addOrder,
  addVerifiedOrder,
  invoiceInput,
  orderInput,
  rateInput,
  refusal,
  unique,
  usePrecinct,
} from '../../../testing';

const api = usePrecinct();
const admin = () => api.as('admin');

/** A draft contract for 2026 with a new supplier, and an order of one rate at 75.00 from it. */
async function newSupplier() {
  const { id: supplier_id } = await admin().call(companiesApi.create, {
    name: unique('Supplier'),
    is_supplier: true,
  });
  const contract = await admin().call(supplierContractsApi.create, {
    ...{ contract_id: api.ids.contract.harbour, supplier_id, code: unique('S'), name: 'Term contract' },
    ...{ start_date: '2026-02-01', end_date: '2026-12-31' },
  });
  const { id: sor_item_id } = await admin().call(ratesApi.create, rateInput(api));
  return {
    ...{ contract, sor_item_id, supplier_contract_id: contract.id },
    order: { supplier_id, lines: [{ sor_item_id, quantity: '2' }] },
    activate: () => admin().call(supplierContractsApi.setStatus, { id: contract.id, status: 'Active' }),
  };
}

const refused = (order: object) => admin().fail(ordersApi.create, orderInput(api, order));

test('work is ordered only under an Active supplier contract, within its term', async () => {
  const { order, activate, contract } = await newSupplier();
  expect(await refused(order)).toEqual(refusal(422, 'no Active supplier contract', 'supplier_id'));
  await activate();
  expect(await refused({ ...order, order_issue_date: '2026-01-31' })).toEqual(
    refusal(422, 'includes 31-Jan-2026'),
  );
  expect(await addOrder(api, order)).toMatchObject({ supplier_contract_code: contract.code });
});

test('a supplier contract that names properties or categories covers only those, and their equipment', async () => {
  const { order, activate, supplier_contract_id } = await newSupplier();
  await activate();
  await admin().call(coverageApi.addProperties, {
    supplier_contract_id,
    property_ids: [api.ids.property('The Quays')],
  });
  expect(await refused(order)).toEqual(refusal(422, 'does not cover Blk 21'));
  await admin().call(coverageApi.addCategories, {
    supplier_contract_id,
    service_category_ids: [api.ids.category('Plumbing')],
  });
  expect(await refused({ ...order, property_id: api.ids.property('Blk 101 Mariners Walk') })).toEqual(
    refusal(422, 'this category'),
  );
  const { items } = await admin().call(coverageApi.equipment, { supplier_contract_id });
  expect([items.length, new Set(items.map(({ equipment_group }) => equipment_group))]).toEqual([
    8,
    new Set(['Transfer pump']),
  ]);
});

test("an order pays the supplier's own price from its date, and the client's before", async () => {
  const { order, activate, supplier_contract_id, sor_item_id } = await newSupplier();
  await activate();
  await admin().call(supplierPricesApi.create, {
    supplier_contract_id,
    sor_item_id,
    effective_date: '2026-04-01',
    unit_price: '70.05',
  });
  expect((await addOrder(api, { ...order, order_issue_date: '2026-03-31' })).total).toBe('150.00');
  expect((await addOrder(api, order)).total).toBe('140.10');
});

test('an invoice takes the creditor code in force on its date', async () => {
  const { order, activate, contract } = await newSupplier();
  await activate();
  const { vendor_linking_id, contract_id } = contract;
  expect((await admin().call(vendorLinkingsApi.generate, { contract_id })).added).toBeGreaterThan(0);
  const { creditor_code } = await admin().call(vendorLinkingsApi.get, { id: vendor_linking_id });
  await admin().call(creditorCodesApi.create, {
    vendor_linking_id,
    creditor_code: 'LATER',
    effective_date: '2026-05-01',
  });
  const invoice = await admin().call(invoicesApi.create, invoiceInput(await addVerifiedOrder(api, order)));
  expect([invoice.creditor_code, creditor_code]).toEqual([creditor_code, expect.stringMatching(/\d/)]);
});

test('terms may not overlap, and the contract spans them all', async () => {
  const { contract } = await newSupplier();
  const withTerm = (start_date: string) => ({
    ...contract,
    contract_terms: [...contract.contract_terms, { start_date, end_date: '2027-12-31' }],
  });
  expect(await admin().fail(supplierContractsApi.saveTerms, withTerm('2026-12-31'))).toEqual(
    refusal(422, 'overlap'),
  );
  const renewed = await admin().call(supplierContractsApi.saveTerms, withTerm('2027-01-01'));
  expect(renewed).toMatchObject({ start_date: '2026-02-01', end_date: '2027-12-31' });
  expect(await admin().fail(supplierContractsApi.update, { ...renewed, end_date: '2026-06-30' })).toEqual(
    refusal(422, 'a whole term', 'end_date'),
  );
  const { contract_terms } = await admin().call(supplierContractsApi.update, {
    ...renewed,
    end_date: '2027-06-30',
  });
  expect(contract_terms.map(({ end_date }) => end_date).sort()).toEqual(['2026-12-31', '2027-06-30']);
});

test('bank details are taken as a bank prints them', async () => {
  const { contract } = await newSupplier();
  const link = await admin().call(vendorLinkingsApi.get, { id: contract.vendor_linking_id });
  const typed = {
    ...link,
    bank_account_name: 'Pumps',
    bank_bic: 'dbss sg sg',
    bank_account_number: '003-901234 5',
  };
  expect(await admin().fail(vendorLinkingsApi.update, { ...typed, bank_account_number: '003-ABC' })).toEqual(
    refusal(422, '4 to 34 digits', 'bank_account_number'),
  );
  const { pending_bank_account } = await admin().call(vendorLinkingsApi.update, typed);
  expect(pending_bank_account).toMatch(/0039012345.*DBSSSGSG/);
});

test("a supplier contract says whether its terms overlap the client contract's", async () => {
  const { contract } = await newSupplier();
  expect(contract.overlaps_client_terms).toBe(true);
  const moved = { ...contract, start_date: '2090-01-01', end_date: '2090-12-31' };
  expect((await admin().call(supplierContractsApi.update, moved)).overlaps_client_terms).toBe(false);
});
