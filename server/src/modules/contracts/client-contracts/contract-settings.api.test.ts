import { casesApi } from '@precinct/shared-api/cases';
import { contractsApi, contractSettingsApi, supplierContractsApi } from '@precinct/shared-api/contracts';
import { ordersApi } from '@precinct/shared-api/orders';
import {
  addCase,
  addContract,
  addOrder,
  caseInput,
  orderInput,
  refusal,
  usePrecinct,
} from '../../../testing';
import { expireContracts } from './expire-contracts';

const api = usePrecinct();
const admin = () => api.as('admin');
const USUAL = {
  allows_free_lines: true,
  requires_category: false,
  backdate_days: null,
  default_priority: null,
  expires_automatically: false,
};

async function set(changes: object, contract_id = api.ids.contract.harbour) {
  const settings = await admin().call(contractSettingsApi.get, { contract_id });
  await admin().call(contractSettingsApi.saveGeneral, { ...settings, ...USUAL, ...changes });
}

test('a contract can insist on rates, on a category and on recent dates', async () => {
  await set({ allows_free_lines: false, backdate_days: 3 });
  const lines = [{ description: 'Rewire', quantity: '1', unit_price: '1.00' }];
  expect(await admin().fail(ordersApi.create, orderInput(api, { lines }))).toEqual(
    refusal(422, 'each line needs a rate'),
  );
  expect(await admin().fail(ordersApi.create, orderInput(api, { order_issue_date: '2026-04-11' }))).toEqual(
    refusal(422, 'before 12-Apr-2026'),
  );
  await set({ requires_category: true });
  expect(await admin().fail(casesApi.create, caseInput(api))).toEqual(refusal(422, 'needs a category'));
});

test("work without a priority gets the contract's own", async () => {
  await set({ default_priority: 'Urgent' });
  expect((await addCase(api)).priority_name).toBe('Urgent');
});

test("an order carries its location's department and contacts, and its rates' FM codes", async () => {
  await set({});
  expect(await addOrder(api)).toMatchObject({
    department_code: 'D092',
    site_contacts: [{ name: 'Serene Koh' }],
    lines: [{ fm_code: 'RM-ELEC' }],
  });
});

test('a new contract shows what is still to be set up', async () => {
  const counts = async (id: number) => Object.values(await admin().call(contractsApi.setUp, { id }));
  expect(new Set(await counts((await addContract(api)).id))).toEqual(new Set([0]));
  expect(await counts(api.ids.contract.harbour)).not.toContain(0);
});

test('a contract that is set to expire does so with its suppliers, once its last day is over', async () => {
  const { harbour, northgate } = api.ids.contract;
  await set({}, harbour);
  await set({ expires_automatically: true }, northgate);
  const { end_date } = await admin().call(contractsApi.get, { id: northgate });
  async function statusesAt(instant: string) {
    api.clock.set(instant);
    await expireContracts.run(api.precinct.newContext(), undefined as never);
    const supplier = await admin().call(supplierContractsApi.get, {
      id: api.ids.supplierContract('NGP-FM-BRI'),
    });
    const clients = await Promise.all(
      [northgate, harbour].map((id) => admin().call(contractsApi.get, { id })),
    );
    return [supplier, ...clients].map(({ status }) => status);
  }
  expect(await statusesAt(`${end_date}T23:59:00+08:00`)).toEqual(['Active', 'Active', 'Active']);
  expect(await statusesAt('2031-01-01T00:00:00Z')).toEqual(['Expired', 'Expired', 'Active']);
});
