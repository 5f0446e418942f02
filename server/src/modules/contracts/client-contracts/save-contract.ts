import type { ContractInput, ContractStatus, TermsInput } from '@precinct/shared-api/contracts';
import {
  authorize,
  type Context,
  insertRecord,
  insertRecords,
  lockRecord,
  lookUp,
  refuse,
  regionalSettings,
  syncParts,
  updateRecord,
} from '../../../platform';
import { clientCompanies } from './client-companies';
import { contractDetail, contractList } from './contract-list';
import { checkDates, checkedTerms, checkMove, stretchTerms } from './contract-rules';

async function checkInput(ctx: Context, input: ContractInput): Promise<void> {
  checkDates(input);
  const { total } = await lookUp(ctx, clientCompanies(ctx), { id: input.client_id });
  if (total === 0) refuse('Choose a client company', 'client_id');
}

export async function createContract(ctx: Context, input: ContractInput): Promise<number> {
  await checkInput(ctx, input);
  const { start_date, end_date, ...details } = input;
  const time_zone = input.time_zone ?? (await regionalSettings.read(ctx)).time_zone;
  const { id } = await insertRecord(ctx, 'contracts', { ...details, time_zone });
  await insertRecord(ctx, 'contract_terms', { contract_id: id, start_date, end_date });
  await insertRecord(ctx, 'contract_settings', { contract_id: id });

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
  for (const { before, changes } of stretchTerms(current.contract_terms, { start_date, end_date }))
    await updateRecord(ctx, 'contract_terms', { id: before.id }, changes);
}

export async function setContractStatus(
  ctx: Context,
  { id, status }: { id: number; status: ContractStatus },
): Promise<void> {
  await contractList.one(ctx, { id });
  authorize(ctx.actor, 'contractinfo:update', { contract_id: id });
  const { status: from } = await lockRecord(ctx, 'contracts', { id });
  checkMove(from, status);
  await updateRecord(ctx, 'contracts', { id }, { status });
}

export async function saveTerms(ctx: Context, { id, version, contract_terms }: TermsInput): Promise<void> {
  await contractList.one(ctx, { id });
  authorize(ctx.actor, 'contractinfo:update', { contract_id: id });
  await updateRecord(ctx, 'contracts', { id, version }, {});
  const stored = await ctx.db
    .selectFrom('contract_terms')
    .selectAll()
    .where('contract_id', '=', id)
    .execute();
  const wanted = checkedTerms(contract_terms, stored).map((term) => ({ ...term, contract_id: id }));
  await syncParts(ctx, 'contract_terms', { stored, wanted, keyOf: (term) => term.id, what: 'A term' });
}
