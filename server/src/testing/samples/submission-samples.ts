import { equals } from '@precinct/shared-api';
import { notificationPreferencesApi } from '@precinct/shared-api/notifications';
import {
  batchesApi,
  incomingDocumentsApi,
  lmuRequestsApi,
  sftpSourcesApi,
  supplierAccountApi,
  supplierFilesApi,
} from '@precinct/shared-api/suppliers';
import { addApprovedVoucher, payByCheque } from '../finance-records';
import { csvFile } from '../records';
import { documentInput, dorjCsv, review } from '../supplier-records';
import { newRequest } from './lmu-samples';
import { belonging, make, resourceSamples } from './resource-samples';
import { hidden, notFound, sample, staffOnly, wholeContract } from './sample';
import { inContract, MARK, marked, type World } from './world';

const shows = MARK;
const asSupplier = ({ api }: World) => api.as('supplier');
const brightline = (world: World) => ({
  ...inContract(world),
  supplier_id: world.api.ids.company.brightline,
});

async function dorjInput(world: World) {
  const { id } = await newRequest(world, 'Submitted');
  const { order_id } = await world.api
    .as('officer')
    .call(lmuRequestsApi.setStatus, { id, status: 'Approved' });
  return { ...(await documentInput(world.api, order_id!, 'DORJ')), document_number: marked() };
}

const aDorj = async (world: World) => ({
  id: (await asSupplier(world).call(incomingDocumentsApi.create, await dorjInput(world))).id,
});
const listing = async (world: World) => ({ filter: { id: equals((await aDorj(world)).id) } });

const upload = (world: World) => ({
  ...brightline(world),
  file_type: 'DORJ' as const,
  file_import: csvFile(dorjCsv([marked(), MARK, 'EL-001', '1']), `${MARK}.csv`),
});
const ofBatch = async (world: World) => ({
  batch_id: (await asSupplier(world).call(batchesApi.submit, upload(world))).batch_id!,
});

/** It is never active, so nothing connects to it. */
async function source(world: World) {
  await world.api.db.deleteFrom('sftp_sources').execute();
  return {
    ...brightline(world),
    host: 'sftp.invalid',
    username: MARK,
    host_key: `SHA256:${'A'.repeat(43)}`,
    password: 'secret',
    active: false,
  };
}

async function aPayment({ api }: World) {
  const { id } = await payByCheque(api, await addApprovedVoucher(api));
  await api.db
    .updateTable('payment_vouchers')
    .set({ payment_reference: MARK })
    .where('id', '=', id)
    .execute();
  return { id };
}

async function aPart(world: World) {
  await world.api.db
    .updateTable('sor_items')
    .set({ warranty: 12 })
    .where('id', '=', world.api.ids.rate('EL-001'))
    .execute();
  await review(world.api, await aDorj(world), 'Accepted', 'Endorsed');
  return {};
}

const ownAccount = { scope: hidden, caller: asSupplier };
const ofOrder = async ({ order }: World) => ({ order_id: order.id, document_type: 'DORJ' as const });

export const submissionSamples = [
  sample(incomingDocumentsApi.list, { scope: hidden, shows, input: listing }),
  sample(incomingDocumentsApi.export, { scope: hidden, shows, input: listing }),
  sample(incomingDocumentsApi.get, { scope: notFound, shows, input: aDorj }),
  sample(incomingDocumentsApi.orders, {
    scope: hidden,
    shows,
    input: ({ order }) => ({ id: order.id, document_type: 'DORJ' as const }),
  }),
  sample(incomingDocumentsApi.openLines, { scope: notFound, shows: 'quantity_left', input: ofOrder }),
  sample(incomingDocumentsApi.check, { scope: notFound, shows: 'findings', input: dorjInput }),
  sample(incomingDocumentsApi.create, { scope: notFound, input: dorjInput }),
  sample(incomingDocumentsApi.setStatus, {
    scope: notFound,
    input: async (world) => ({ ids: [(await aDorj(world)).id], status: 'Accepted' as const }),
  }),
  sample(incomingDocumentsApi.endorse, {
    scope: notFound,
    input: async (world) => ({ ids: [(await review(world.api, await aDorj(world), 'Accepted')).id] }),
  }),
  sample(incomingDocumentsApi.withdraw, {
    scope: notFound,
    caller: asSupplier,
    input: async (world) => ({ ...(await aDorj(world)), remark: 'Wrong order' }),
  }),

  sample(batchesApi.submit, { scope: staffOnly, input: upload }),
  sample(batchesApi.template, {
    scope: 'none',
    shows: 'DORJ number',
    input: () => ({ file_type: 'DORJ' as const }),
  }),
  ...[batchesApi.list, batchesApi.export, batchesApi.log, batchesApi.exportLog].map((endpoint) =>
    sample(endpoint, { scope: hidden, shows }),
  ),
  ...[batchesApi.entries, batchesApi.exportEntries, batchesApi.errors, batchesApi.exportErrors].map(
    (endpoint) => sample(endpoint, { scope: notFound, shows, input: ofBatch }),
  ),
  sample(batchesApi.header, {
    scope: notFound,
    shows,
    input: async (world) => ({ id: (await ofBatch(world)).batch_id }),
  }),
  sample(batchesApi.review, {
    scope: notFound,
    input: async (world) => ({ ids: [(await ofBatch(world)).batch_id] }),
  }),

  ...resourceSamples(sftpSourcesApi, belonging.ofContract, source),
  sample(sftpSourcesApi.test, {
    scope: wholeContract,
    endsIn: 'cannot be used',
    // Its secret cannot be decrypted, so the attempt ends before it connects.
    async input(world) {
      const { id } = await make(world, sftpSourcesApi.create, source);
      await world.api.db.updateTable('sftp_states').set({ password: 'unreadable' }).execute();
      return { id };
    },
  }),
  sample(supplierFilesApi.list, { scope: hidden, shows, caller: asSupplier }),
  sample(sftpSourcesApi.collect, {
    scope: { otherContract: 422, rivalSupplier: 422, otherSubtree: 422 },
    // Its secret cannot be decrypted, so the attempt ends before it connects.
    async input(world) {
      await world.api.as('admin').call(sftpSourcesApi.create, { ...(await source(world)), active: true });
      await world.api.db.updateTable('sftp_states').set({ password: 'unreadable' }).execute();
      return brightline(world);
    },
  }),

  ...[supplierAccountApi.invoices, supplierAccountApi.exportInvoices].map((endpoint) =>
    sample(endpoint, { ...ownAccount, shows: 'BL-INV' }),
  ),
  sample(supplierAccountApi.remittance, { ...ownAccount, scope: notFound, input: aPayment }),
  ...[supplierAccountApi.payments, supplierAccountApi.exportPayments].map((endpoint) =>
    sample(endpoint, { ...ownAccount, shows }),
  ),
  ...[supplierAccountApi.parts, supplierAccountApi.exportParts].map((endpoint) =>
    sample(endpoint, { ...ownAccount, shows, input: aPart }),
  ),
  sample(supplierAccountApi.summary, { scope: 'none', caller: asSupplier, shows: 'Owed to you' }),
  sample(notificationPreferencesApi.list, { scope: 'none', caller: asSupplier, shows: 'Order issued' }),
  sample(notificationPreferencesApi.set, {
    scope: 'none',
    caller: asSupplier,
    input: () => ({ event_trigger_id: 201, medium: 'Email' as const, is_on: false }),
  }),
];
