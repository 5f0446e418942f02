import { type ContractInput, contractMoves, type ContractStatus } from '@precinct/shared-api/contracts';
import {
  authorize,
  type Context,
  insertRecord,
  insertRecords,
  lockRecord,
  lookUp,
  refuse,
  regionalSettings,
  updateRecord,
} from '../../../platform';
import { clientCompanies } from './client-companies';
import { contractDetail, contractList } from './contract-list';

async function checkInput(ctx: Context, { client_id, start_date, end_date }: ContractInput): Promise<void> {
  if (end_date < start_date) refuse('The contract cannot end before it starts', 'end_date');
  const { total } = await lookUp(ctx, clientCompanies(ctx), { id: client_id });
  if (total === 0) refuse('Choose a client company', 'client_id');
}

export async function createContract(ctx: Context, input: ContractInput): Promise<number> {
  await checkInput(ctx, input);
  const { start_date, end_date, ...details } = input;
  const time_zone = input.time_zone ?? (await regionalSettings.read(ctx)).time_zone;
  const { id } = await insertRecord(ctx, 'contracts', { ...details, time_zone });
  await insertRecord(ctx, 'contract_terms', { contract_id: id, start_date, end_date });

  // The author takes on the role that let them create it. Without a duty they could not open it.
  const creating = ctx.actor.grants.filter(({ permissions }) =>
    permissions.includes('client_contract_listing:create'),
  );
  const roleIds = [...new Set(creating.map(({ roleId }) => roleId))];
  await insertRecords(
    ctx,
    'user_duties',
    roleIds.map((role_id) => ({ user_id: ctx.actor.id, contract_id: id, role_id })),
  );
  return id;
}

export async function updateContract(
  ctx: Context,
  { id, version, ...input }: ContractInput & { id: number; version: number },
): Promise<void> {
  const current = await contractDetail(ctx, { id });
  authorize(ctx.actor, 'contractinfo:update', { contract_id: id });
  const { status, client_id } = await lockRecord(ctx, 'contracts', { id, version });
  await checkInput(ctx, input);
  if (status !== 'Draft' && input.client_id !== client_id) {
    refuse(
      "The client can change only while the contract is a Draft, because its documents are in that client's books",
      'client_id',
    );
  }
  const { start_date, end_date, time_zone, ...details } = input;
  await updateRecord(ctx, 'contracts', { id }, { ...details, time_zone: time_zone ?? undefined });
  const [term] = current.contract_terms;
  if (term && (term.start_date !== start_date || term.end_date !== end_date)) {
    await updateRecord(ctx, 'contract_terms', { id: term.id }, { start_date, end_date });
  }
}

export async function setContractStatus(
  ctx: Context,
  { id, status }: { id: number; status: ContractStatus },
): Promise<void> {
  await contractList.one(ctx, { id });
  authorize(ctx.actor, 'contractinfo:update', { contract_id: id });
  const { status: from } = await lockRecord(ctx, 'contracts', { id });
  if (!contractMoves[from].includes(status)) {
    refuse(`A contract that is ${from} can only become ${contractMoves[from].join(' or ')}`, 'status');
  }
  await updateRecord(ctx, 'contracts', { id }, { status });
}
