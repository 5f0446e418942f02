import {
  accountChangesApi,
  notificationsApi,
  paymentFilesApi,
  qrApi,
  transactionsApi,
} from '@precinct/shared-api/bank';
import { payeesApi } from '@precinct/shared-api/finance';
import { bankOf } from '../bank-of';
import {
  addApprovedVoucher,
  addPaymentFile,
  COUNCIL_ACCOUNT,
  resultFileFor,
  statementFile,
} from '../finance-records';
import { unique } from '../records';
import { TODAY } from '../stores';
import { inCouncil, ofCompany } from './ledger-samples';
import { make } from './resource-samples';
import { hidden, notFound, sample, staffOnly } from './sample';
import { inContract, MARK, marked, type World } from './world';

const file = async ({ api }: World) => addPaymentFile(api, [await addApprovedVoucher(api)]);
const code = (world: World) => ({ ...inContract(world), description: MARK });
const statement = () =>
  statementFile(COUNCIL_ACCOUNT, unique('S'), TODAY, '0.00', [
    { date: TODAY, amount: '9.00', text: marked() },
  ]);

async function line(world: World) {
  await make(world, transactionsApi.import, () => ({ ...inCouncil(world), file: statement() }));
  return (
    await make(world, transactionsApi.list, () => ({
      sortColumn: 'id',
      sortDirection: 'desc' as const,
      limit: 1,
    }))
  ).items[0]!.id;
}

async function change(world: World) {
  const account = { bank_bic: 'DEMOSGSG', bank_account_name: MARK, bank_account_number: '12345678' };
  await make(world, payeesApi.create, () => ({ ...inContract(world), name: marked(), ...account }));
  return (await make(world, accountChangesApi.list, () => ({ limit: 1 }))).items[0]!.id;
}

const notice = {
  event: 'credit',
  data: { notificationId: 'N-1', accountNumber: COUNCIL_ACCOUNT, amount: '5.00' },
};

export const bankSamples = [
  sample(accountChangesApi.list, { scope: hidden, shows: 'Greenleaf' }),
  sample(accountChangesApi.decide, {
    scope: notFound,
    input: async (world) => ({ id: await change(world), decision: 'Approved' as const }),
  }),

  sample(paymentFilesApi.list, { scope: hidden, shows: 'UGBI' }),
  sample(paymentFilesApi.get, { scope: notFound, shows: 'Brightline', input: file }),
  sample(paymentFilesApi.download, { scope: notFound, shows: 'Brightline', input: file }),
  sample(paymentFilesApi.ready, { scope: hidden, shows: 'Greenleaf' }),
  sample(paymentFilesApi.create, {
    scope: notFound,
    input: async ({ api }) => ({
      ids: [(await addApprovedVoucher(api)).id],
      mode: 'FAST' as const,
      value_date: TODAY,
    }),
  }),
  sample(paymentFilesApi.void, {
    scope: notFound,
    input: async (world) => ({ id: (await file(world)).id, remark: 'Wrong date' }),
  }),
  sample(paymentFilesApi.importResult, {
    scope: { otherContract: 422, rivalSupplier: 422, otherSubtree: 422 },
    input: async (world) => ({ file: resultFileFor((await file(world)).content) }),
  }),

  sample(qrApi.list, { scope: hidden, shows: 'Community hall' }),
  sample(qrApi.get, { scope: notFound, shows: MARK, input: (world) => make(world, qrApi.create, code) }),
  sample(qrApi.create, { scope: staffOnly, input: code }),

  sample(notificationsApi.list, { scope: hidden, shows: 'Tan Siew Hong' }),
  sample(notificationsApi.export, { scope: hidden, shows: 'Tan Siew Hong' }),
  sample(notificationsApi.test, { scope: ofCompany, input: inCouncil, endsIn: 'Make a secret first' }),
  sample(notificationsApi.newSecret, { scope: ofCompany, input: inCouncil }),
  sample(notificationsApi.receive, {
    scope: 'none',
    input: () => notice,
    caller: (world) => bankOf(world.api),
  }),

  sample(transactionsApi.list, { scope: hidden, shows: 'Service charge' }),
  sample(transactionsApi.export, { scope: hidden, shows: 'Service charge' }),
  sample(transactionsApi.statements, { scope: hidden, shows: 'STMT' }),
  sample(transactionsApi.import, {
    scope: ofCompany,
    input: (world) => ({ ...inCouncil(world), file: statement() }),
  }),
  sample(transactionsApi.match, {
    scope: notFound,
    input: async (world) => ({ id: await line(world), note: 'Interest' }),
  }),
  sample(transactionsApi.candidates, {
    scope: notFound,
    shows: 'Community hall',
    input: async (world) => ({ transaction_id: await line(world), kind: 'qr' as const }),
  }),
];
