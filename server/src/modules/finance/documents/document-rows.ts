import type { Permission } from '@precinct/shared-api';
import type { DocumentType } from '@precinct/shared-api/approvals';
import { type RawBuilder, sql } from 'kysely';
import { type Condition, type Context, onWholeContract } from '../../../platform';
import { awaitsActor } from '../../approvals';
import { PAYEE, payeeJoins } from '../payees/payee-columns';

type DocumentTable = 'payment_vouchers' | 'offsets' | 'credit_notes' | 'damages' | 'expenses';

interface Parts {
  table: DocumentTable;
  permission: Permission;
  /** They and the condition may use `doc`, `contracts` and the payee's joins. */
  columns: RawBuilder<unknown>;
  joins?: RawBuilder<unknown>;
  condition?: Condition;
}

/** A kind of document with its contract, author and payee, for those whose duty covers the whole contract. */
export function documentRows<Item>(
  { actor }: Context,
  { table, permission, columns, joins = sql``, condition = sql.lit(true) }: Parts,
): RawBuilder<Item> {
  return sql<Item>`(
    select doc.*, doc.contract_id as client_contract_id, contracts.name as contract_name, contracts.time_zone,
      coalesce(author.name, 'Precinct') as created_by_name, ${PAYEE}, ${columns}
    from ${sql.table(table)} doc
    join contracts on contracts.id = doc.contract_id
    left join users author on author.id = doc.created_by
    ${payeeJoins(table === 'payment_vouchers' || table === 'expenses')}
    ${joins}
    where ${onWholeContract(actor, permission, 'doc.contract_id')} and ${condition}
  )`;
}

/** The role that a document waits for. */
export const currentApprover = (type: DocumentType): RawBuilder<unknown> => sql`(
  select roles.name from approval_requests request
  join approval_steps step on step.approval_request_id = request.id join roles on roles.id = step.role_id
  where document_type = ${type} and document_id = doc.id and step.status = 'Pending'
) as current_approver`;

export function inQueue(
  ctx: Context,
  type: DocumentType,
  approval: 'awaiting' | 'submitted' | undefined,
): Condition {
  if (approval === 'awaiting') return awaitsActor(ctx, type, 'doc.id');
  return approval
    ? sql<boolean>`doc.id in (select document_id from approval_requests where document_type = ${type})`
    : sql.lit(true);
}
