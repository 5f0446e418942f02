import { dutiesApi, teamsApi, usersApi } from '@precinct/shared-api/admin';
import { casesApi } from '@precinct/shared-api/cases';
import { addUser, refusal, tablesHolding, usePrecinct } from '../../../testing';
import { lastMailTo } from '../../../testing/reset-mail';

const api = usePrecinct();
const manager = () => api.as('manager');
const dutyOf = async (person: string, role: string, contract_id = api.ids.contract.harbour) => ({
  ...{ contract_id, user_id: await api.userId(person), role_id: api.ids.role(role) },
});

test('a duty opens a contract to its user, and taking it away closes it and empties their teams', async () => {
  const contract_id = api.ids.contract.harbour;
  const sees = async () =>
    (await api.as('outsider').call(casesApi.list, { limit: -1 })).items.some(
      (one) => one.contract_id === contract_id,
    );
  const duty = await manager().call(dutiesApi.create, await dutyOf('outsider', 'FM Officer'));
  const team = await manager().call(teamsApi.create, {
    contract_id,
    name: 'Relief',
    user_ids: [duty.user_id],
  });
  expect(await sees()).toBe(true);
  await manager().call(dutiesApi.delete, { ids: [duty.id] });
  expect([await sees(), (await manager().call(teamsApi.get, team)).user_ids]).toEqual([false, []]);
});

test('nobody gives or takes away more than they hold, or changes their own duties', async () => {
  const tooMuch = refusal(422, 'permissions that you do not hold');
  expect(await manager().fail(dutiesApi.create, await dutyOf('helpdesk', 'Finance Officer'))).toEqual(
    tooMuch,
  );
  expect(await manager().fail(dutiesApi.create, await dutyOf('manager', 'Helpdesk'))).toEqual(
    refusal(422, 'your own duties'),
  );
  const { items } = await manager().call(dutiesApi.list, {
    contract_id: api.ids.contract.harbour,
    limit: -1,
  });
  const finance = items.find(({ role_name }) => role_name === 'Finance Officer')!;
  expect(await manager().fail(dutiesApi.delete, { ids: [finance.id] })).toEqual(tooMuch);
  expect(await manager().fail(dutiesApi.update, { ...finance, role_id: api.ids.role('Helpdesk') })).toEqual(
    tooMuch,
  );
  const offered = await manager().call(dutiesApi.roles, { contract_id: api.ids.contract.harbour });
  const names = offered.items.map(({ name }) => name);
  expect([names.includes('FM Officer'), names.includes('Finance Officer')]).toEqual([true, false]);
});

test('the permission for one kind of staff does not reach another', async () => {
  const { client } = await addUser(api, {
    permissions: ['fm_officer:read', 'fm_officer:create', 'order:read', 'order:update'],
  });
  expect(new Set((await client.call(dutiesApi.list)).items.map(({ kind }) => kind))).toEqual(
    new Set(['fm-officer']),
  );
  expect(await client.fail(dutiesApi.create, await dutyOf('helpdesk', 'Technician'))).toEqual(
    refusal(422, 'client staff'),
  );
});

test("a supplier's staff join only where it is linked, and only its own teams", async () => {
  const elsewhere = await dutyOf('gardens', 'Technician', api.ids.contract.lifts);
  expect(await manager().fail(dutiesApi.create, elsewhere)).toEqual(refusal(422, '', 'user_id'));
  expect(await manager().fail(dutiesApi.create, await dutyOf('gardens', 'Contract Manager'))).toEqual(
    refusal(422, 'own staff', 'role_id'),
  );
  const team = {
    contract_id: api.ids.contract.harbour,
    supplier_id: api.ids.company.keystone,
    name: 'Crew',
    user_ids: [elsewhere.user_id],
  };
  expect(await manager().fail(teamsApi.create, team)).toEqual(
    refusal(422, "this supplier's staff", 'user_ids'),
  );
});

test("a supplier's staff are not offered the tenant's role", async () => {
  const { items } = await manager().call(dutiesApi.roles, {
    contract_id: api.ids.contract.harbour,
    kind: 'supplier',
  });
  const names = items.map(({ name }) => name);
  expect([names.includes('Technician'), names.includes('Tenant')]).toEqual([true, false]);
});

test("everyone who is offered for a team of the estate's own staff can join it", async () => {
  const contract_id = api.ids.contract.harbour;
  const { items } = await manager().call(usersApi.search, { contract_id, own_staff: true });
  const user_ids = items.map(({ id }) => id);
  const team = await manager().call(teamsApi.create, { contract_id, name: 'Everyone', user_ids });
  expect(team.user_ids).toContain(await api.userId('officer'));
});

describe('an invitation', () => {
  const invitation = (email: string, role: string) => ({
    ...{ name: 'Ana', email, kind: 'fm-officer' as const, organisation_id: api.ids.company.agent },
    ...{ contract_id: api.ids.contract.harbour, role_id: api.ids.role(role) },
  });

  test('makes the user and their duty, and mails them a link', async () => {
    const { id } = await manager().call(usersApi.create, invitation('ana@precinct.test', 'FM Officer'));
    expect((await manager().call(usersApi.get, { id })).duties).toMatchObject([{ role_name: 'FM Officer' }]);
    expect((await lastMailTo(api, 'ana@precinct.test'))?.body).toMatch(
      /added you to Harbourside Estate[^]*reset-password/,
    );
  });

  test('leaves no user behind when the duty is refused', async () => {
    expect(await manager().fail(usersApi.create, invitation('bo@precinct.test', 'Administrator'))).toEqual(
      refusal(422, 'do not hold'),
    );
    expect(await tablesHolding(api.db, 'bo@precinct.test')).toEqual([]);
  });
});
