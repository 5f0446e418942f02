import { approvalRoutesApi, approvalsApi, awaitingApi, standInsApi } from '@precinct/shared-api/approvals';
import { deliveriesApi, orderApprovalsApi, orderItemsApi, orderKpiApi, ordersApi, serviceReportApi, serviceReportGroupsApi } from '@precinct/shared-api/orders';
import { activityLogsApi, referencesApi, remarksApi } from '@precinct/shared-api/platform';
import type { Client } from '../client';
import { addOrder, orderInput } from '../records';
import { TODAY } from '../stores';
import { belonging, make, resourceSamples } from './resource-samples';
import { anyDuty, hidden, notFound, sample, wholeContract } from './sample';
import { inContract, MARK, marked, type World } from './world';

const shows = MARK;
const document_type = 'Work Order' as const;
const line = { description: MARK, quantity: '1', unit_price: '10.00' };
const asAdmin = ({ api }: World) => api.as('admin');

const issued = ({ api, work }: World) => addOrder(api, { ...work, lines: [{ ...line, quantity: '9999999' }] });
const draft = ({ api, work }: World) => addOrder(api, { ...work, order_status: 'Draft', lines: [line, line] });
const keyOf = (add: typeof issued) => async (world: World) => ({ id: (await add(world)).id });
const inOrder = ({ order }: World) => ({ order_id: order.id });

/** A supplier that has a route, and of which no stranger is one. */
async function awaiting(world: World) {
  const { api, work, contract_id } = world;
  const supplier_contract_id = api.ids.supplierContract('HBS-FM-GRE');
  const levels = [{ role_id: api.ids.role('Contract Manager') }];
  await asAdmin(world).send(approvalRoutesApi.create, { contract_id, supplier_contract_id, document_type, name: MARK, levels });
  return addOrder(api, { ...work, supplier_id: api.ids.company.greenleaf, lines: [line] });
}
const manager = ({ api }: World) => api.as('manager');
const route = ({ api, contract_id }: World) => ({ contract_id, document_type, name: marked(), active: false, levels: [{ role_id: api.ids.role('Contract Manager') }] });

async function delivered(world: World) {
  const { id: order_id, lines } = await issued(world);
  const input = { order_id, line_items: [{ order_item_id: lines[0]!.id, delivered_quantity: '1' }] };
  await asAdmin(world).call(deliveriesApi.create, input);
  return { input, order_id, id: (await asAdmin(world).call(deliveriesApi.list, { order_id })).items[0]!.id };
}

async function reported(world: World, by: Client) {
  const { id } = await by.call(serviceReportGroupsApi.create, { ...inOrder(world), title: MARK });
  const input = { ...inOrder(world), work_finding_action_taken_group_id: id, description: MARK };
  return { input, ids: [(await by.call(serviceReportApi.save, input)).id] };
}

const workItem = ({ order }: World) => ({ work_item_type: 'orders', work_item_id: order.id });
const logged = (world: World, by: Client) => by.call(activityLogsApi.create, { ...workItem(world), action: MARK });
const standIn = async ({ api }: World) => ({ stand_in_id: await api.userId('finance'), start_date: TODAY, end_date: TODAY });

export const orderSamples = [
  sample(ordersApi.update, { scope: notFound, input: async (world) => ({ ...orderInput(world.api), id: (await draft(world)).id }) }),
  sample(ordersApi.submit, { scope: notFound, input: keyOf(draft) }),
  sample(ordersApi.vary, { scope: notFound, input: async (world) => ({ id: (await issued(world)).id, reason: 'More', lines: [line] }) }),
  sample(ordersApi.withdrawVariation, {
    scope: notFound,
    async input(world) {
      const { id } = await awaiting(world);
      await manager(world).call(orderApprovalsApi.decide, { order_id: id, decision: 'Approved' });
      return { id: (await asAdmin(world).call(ordersApi.vary, { id, reason: 'More', lines: [line, line] })).id };
    },
  }),
  sample(ordersApi.setType, { scope: notFound, input: async (world) => ({ ids: [(await draft(world)).id], new_order_type: 'Corrective' as const }) }),
  sample(ordersApi.delete, { scope: notFound, input: async (world) => ({ ids: [(await draft(world)).id] }) }),
  sample(ordersApi.cancel, { scope: notFound, input: async (world) => ({ id: (await issued(world)).id, remark: 'No' }) }),
  sample(ordersApi.saveRemark, { scope: notFound, input: ({ order }) => ({ id: order.id, description: MARK }) }),
  sample(ordersApi.categories, { scope: anyDuty, shows: 'Electrical', input: inContract }),

  sample(orderItemsApi.list, { scope: notFound, shows: 'EL-001', input: inOrder }),
  sample(orderItemsApi.create, { scope: notFound, input: async (world) => ({ order_id: (await draft(world)).id, ...line }) }),
  sample(orderItemsApi.update, { scope: notFound, input: async (world) => ({ id: (await draft(world)).lines[0]!.id, ...line }) }),
  sample(orderItemsApi.delete, { scope: notFound, input: (world) => draft(world).then(({ id, lines }) => ({ order_id: id, ids: [lines[0]!.id] })) }),

  sample(deliveriesApi.list, { scope: notFound, shows, input: async (world) => ({ order_id: (await delivered(world)).order_id }) }),
  sample(deliveriesApi.create, { scope: notFound, input: async (world) => (await delivered(world)).input }),
  sample(deliveriesApi.update, { scope: notFound, input: async (world) => ({ id: (await delivered(world)).id, delivered_quantity: '2' }) }),
  sample(deliveriesApi.delete, { scope: notFound, input: (world) => delivered(world).then(({ id, order_id }) => ({ order_id, ids: [id] })) }),

  sample(orderKpiApi.get, { scope: notFound, shows: 'Complete', input: keyOf(issued) }),
  sample(orderKpiApi.update, { scope: notFound, input: async (world) => ({ id: (await issued(world)).id, priority: 'Low', remark: 'Minor' }) }),
  sample(orderKpiApi.pause, { scope: notFound, input: async (world) => ({ id: (await issued(world)).id, reason: 'Rain' }) }),
  sample(orderKpiApi.resume, {
    scope: notFound,
    async input(world) {
      const { id } = await issued(world);
      await asAdmin(world).call(orderKpiApi.pause, { id, reason: 'Rain' });
      return { id };
    },
  }),

  sample(serviceReportGroupsApi.list, { scope: notFound, shows, input: (world, caller) => reported(world, caller).then(() => inOrder(world)) }),
  sample(serviceReportGroupsApi.create, { scope: notFound, input: (world) => ({ ...inOrder(world), title: MARK }) }),
  sample(serviceReportGroupsApi.delete, {
    scope: notFound,
    input: async (world) => ({ ...inOrder(world), ids: [(await make(world, serviceReportGroupsApi.create, () => ({ ...inOrder(world), title: MARK }))).id] }),
  }),
  sample(serviceReportApi.list, { scope: notFound, shows, input: inOrder }),
  sample(serviceReportApi.save, { scope: notFound, input: async (world, caller) => (await reported(world, caller)).input }),
  sample(serviceReportApi.delete, { scope: notFound, input: async (world, caller) => ({ ...inOrder(world), ids: (await reported(world, caller)).ids }) }),
  sample(serviceReportApi.pdf, { scope: notFound, shows: '%PDF', input: inOrder }),

  sample(remarksApi.delete, { scope: notFound, input: ({ order }, caller) => caller.call(ordersApi.saveRemark, { id: order.id, description: MARK }) }),
  sample(referencesApi.search, { scope: 'none', shows: 'Duplicate', input: () => ({ list: 'cancel_reason' as const }) }),
  sample(activityLogsApi.list, { scope: notFound, shows: 'Issued', input: workItem }),
  sample(activityLogsApi.export, { scope: notFound, shows: 'Issued', input: workItem }),
  sample(activityLogsApi.create, { scope: notFound, input: (world) => ({ ...workItem(world), action: MARK }) }),
  sample(activityLogsApi.update, { scope: notFound, input: logged }),
  sample(activityLogsApi.delete, { scope: notFound, input: async (world, caller) => ({ ...workItem(world), ids: [(await logged(world, caller)).id] }) }),

  ...resourceSamples(approvalRoutesApi, belonging.ofContract, route),
  sample(approvalRoutesApi.newVersion, { scope: wholeContract, input: (world) => make(world, approvalRoutesApi.create, route) }),
  sample(approvalRoutesApi.setLevel, { scope: wholeContract, input: async (world) => (await make(world, approvalRoutesApi.create, route)).levels[0]! }),
  sample(approvalRoutesApi.templates, { scope: belonging.ofInstallation.list, shows: 'Manager, then finance' }),
  sample(approvalRoutesApi.roles, { scope: { ...anyDuty, rivalSupplier: 'hidden' }, shows: 'Marcus Teo', input: (world) => ({ ...inContract(world), document_type, search: 'Manager' }) }),

  sample(approvalsApi.next, { scope: notFound, shows, input: async (world) => ({ document_type, document_id: (await awaiting(world)).id }) }),
  sample(orderApprovalsApi.log, { scope: notFound, shows: 'Contract Manager', input: async (world) => ({ order_id: (await awaiting(world)).id }) }),
  sample(orderApprovalsApi.decide, { scope: notFound, caller: manager, input: async (world) => ({ order_id: (await awaiting(world)).id, decision: 'Approved' as const }) }),
  sample(awaitingApi.list, { scope: hidden, shows, caller: manager }),
  sample(awaitingApi.total, { scope: 'none' }),
  sample(awaitingApi.decide, {
    scope: notFound,
    caller: manager,
    async input(world, caller) {
      const { next } = await caller.call(approvalsApi.next, { document_type, document_id: (await awaiting(world)).id });
      return { ids: [next!.id], decision: 'Approved' as const };
    },
  }),

  sample(standInsApi.list, { scope: hidden, shows: 'Wong Mei Ling', caller: ({ api }) => api.as('approver') }),
  sample(standInsApi.create, { scope: { otherContract: 'allowed', rivalSupplier: 422, otherSubtree: 'allowed' }, input: standIn }),
  sample(standInsApi.delete, { scope: notFound, input: async (world, caller) => ({ ids: [(await caller.call(standInsApi.create, await standIn(world))).id] }) }),
  sample(standInsApi.colleagues, { scope: { ...hidden, otherSubtree: 'shared' }, shows: 'Nurul Aisyah' }),
];
