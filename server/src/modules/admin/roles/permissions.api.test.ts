import { accessesOf, everyPermission, type Permission, permissionsOf } from '@precinct/shared-api';
import { rolesApi, usersApi } from '@precinct/shared-api/admin';
import { casesApi, coveredSitesApi, emailsApi } from '@precinct/shared-api/cases';
import { invoicesApi } from '@precinct/shared-api/finance';
import { jobActionsApi, jobsApi } from '@precinct/shared-api/jobs';
import { deliveriesApi, ordersApi } from '@precinct/shared-api/orders';
import { activityLogsApi, attachmentsApi } from '@precinct/shared-api/platform';
import { modules } from '../../../open-precinct';
import {
  addCase,
  addMailbox,
  addOrder,
  addPlan,
  addUser,
  caseInput,
  csvFile,
  dropMail,
  invoiceInput,
  moveJob,
  newAddress,
  orderInput,
  photo,
  refusal,
  usePrecinct,
} from '../../../testing';
import type { Client } from '../../../testing/client';

const api = usePrecinct();
const admin = api.as('admin');

type Attempt = (user: { id: number; client: Client }) => Promise<{ statusCode: number }>;
type Probe = { isSupplier?: boolean; arrange: () => Promise<Attempt> };

const inHarbour = () => ({ contract_id: api.ids.contract.harbour });

async function completedJob() {
  const { id } = await addPlan(api);
  for (const status of ['Started', 'Completed'] as const) await moveJob(api, id, status);
  return id;
}

const anEmail = async () => dropMail(api, await addMailbox(api), { from: newAddress() });

const logByHand = (work_item_type: string, add: () => Promise<{ id: number }>): Probe => ({
  async arrange() {
    const { id } = await add();
    return ({ client }) =>
      client.send(activityLogsApi.create, { work_item_type, work_item_id: id, action: 'Phoned' });
  },
});

/** For the permissions that an action checks in its course, and that no call's access rule names. */
const probes: Partial<Record<Permission, Probe>> = {
  'job_list:allow_verify_job': {
    arrange: () =>
      completedJob().then(
        (id) =>
          ({ client }) =>
            client.send(jobsApi.move, { id, job_status: 'Verified' }),
      ),
  },
  'job_list:allow_edit_completed_job': {
    async arrange() {
      const job = { attachable_type: 'jobs', attachable_id: await completedJob(), attachment_type: 'Photo' };
      return ({ client }) => client.send(attachmentsApi.addPhotos, { ...job, photos: [photo()] });
    },
  },
  'job_list:allow_supplier_assign_job': {
    isSupplier: true,
    arrange: () =>
      addPlan(api).then(
        ({ ids }) =>
          ({ id, client }) =>
            client.send(jobActionsApi.assign, { ids, staff_in_charge_id: id }),
      ),
  },
  'case_management:allow_cancel_case': {
    arrange: () =>
      addCase(api).then(
        ({ id }) =>
          ({ client }) =>
            client.send(casesApi.setStatus, { id, status: 'Cancelled', remark: 'A duplicate' }),
      ),
  },
  'case_management:allow_amend_closed_case': {
    async arrange() {
      const { id } = await addCase(api);
      await admin.call(casesApi.setStatus, { id, status: 'Completed', remark: 'Done' });
      const { version } = await admin.call(casesApi.setStatus, { id, status: 'Closed' });
      return ({ client }) => client.send(casesApi.update, { ...caseInput(api), id, version });
    },
  },
  'case_management:allow_manual_activity_log': logByHand('cases', () => addCase(api)),
  'order:allow_manual_activity_log': logByHand('orders', () => addOrder(api)),
  'email_management:assign_email': {
    async arrange() {
      const input = { id: (await anEmail()).id, person_in_charge_id: await api.userId('helpdesk') };
      return ({ client }) => client.send(emailsApi.update, input);
    },
  },
  'email_management:being_assign_email': {
    arrange: () =>
      anEmail().then(
        (email) =>
          ({ id }) =>
            admin.send(emailsApi.update, { id: email.id, person_in_charge_id: id }),
      ),
  },
  'nlt_property:update': {
    async arrange() {
      const sites = (office: string) => ({
        ...inHarbour(),
        file_import: csvFile(`Postcode,Building no.,Street,Centre office\n555001,1,Fibre Road,${office}`),
      });
      await admin.call(coveredSitesApi.import, sites('East'));
      return ({ client }) => client.send(coveredSitesApi.import, sites('West'));
    },
  },
  'order:allow_supplier_create_order': {
    isSupplier: true,
    arrange:
      async () =>
      ({ client }) =>
        client.send(ordersApi.create, orderInput(api)),
  },
  'order:allow_supplier_add_delivery': {
    isSupplier: true,
    async arrange() {
      const { id, lines } = await addOrder(api, {}, ['Acknowledged']);
      return ({ client }) =>
        client.send(deliveriesApi.create, {
          order_id: id,
          line_items: [{ order_item_id: lines[0]!.id, delivered_quantity: '1' }],
        });
    },
  },
  'ap_invoice:allow_invoice_completed_order': {
    arrange: () =>
      addOrder(api, {}, ['Completed']).then(
        (order) =>
          ({ client }) =>
            client.send(invoicesApi.create, invoiceInput(order)),
      ),
  },
  'users:allow_show_all_users': {
    arrange:
      async () =>
      ({ client }) =>
        client.send(usersApi.list, { all: true }),
  },
};

/** It shows a menu and guards no data. The shell's menu test covers an entry's own access. */
const MENU_ONLY = 'lmu_approval_request:allow_view_menu';

const inAccessRules = new Set(
  modules
    .flatMap(({ routes }) => routes.flatMap(({ endpoint }) => accessesOf(endpoint)))
    .filter((access) => access.includes(':')),
);

// Each area's sweep shows that a call is refused to someone who has everything but what its rule names.
test("each flag of the matrix is in a call's access rule or has a probe, and each rule can be given", async () => {
  const offered = (await admin.call(rolesApi.matrix))
    .flatMap((section) => section.modules)
    .flatMap(({ key, actions, allowances }) => [
      ...actions.map((action) => `${key}:${action}`),
      ...allowances.map((one) => one.key),
    ]);
  expect(offered.sort()).toEqual([...new Set([...inAccessRules, ...Object.keys(probes), MENU_ONLY])].sort());
});

test.each(Object.entries(probes))(
  '%s makes the difference between a refusal and success',
  async (permission, { isSupplier, arrange }) => {
    const permissions = everyPermission.filter((one) => one !== permission);
    const user = await addUser(api, {
      permissions,
      ...(isSupplier && { company: 'brightline', kind: 'supplier' }),
    });
    const attempt = await arrange();
    expect((await attempt(user)).statusCode).toBe(422);
    await api.db
      .insertInto('role_permissions')
      .values({ role_id: user.roleId, permission: permission as Permission })
      .execute();
    expect(await attempt(user)).toMatchObject({ statusCode: 200 });
  },
);

test('read-only sets aside all that a role may do to work orders but view them', async () => {
  const { client, roleId } = await addUser(api, { permissions: permissionsOf('order') });
  const role = await admin.call(rolesApi.get, { id: roleId });
  await admin.call(rolesApi.update, { ...role, permissions: [...role.permissions, 'order:read_only'] });
  expect((await client.call(ordersApi.list)).total).toBeGreaterThan(0);
  expect(await client.fail(ordersApi.create, orderInput(api))).toEqual(refusal(403));
});
