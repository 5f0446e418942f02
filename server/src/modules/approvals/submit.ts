import { compareDecimals, formatMoney } from '@precinct/shared-api';
import { approvalDocuments, type DocumentType } from '@precinct/shared-api/approvals';
import { sql } from 'kysely';
import {
  type Context,
  insertRecord,
  insertRecords,
  logActivity,
  refuse,
  type Stored,
  updateRecord,
  updateRecords,
} from '../../platform';
import { approvalNotices } from './approval-notices';

export interface DocumentKey {
  document_type: DocumentType;
  document_id: number;
}

interface Submission extends DocumentKey {
  contract_id: number;
  supplier_contract_id: number | null;
  property_id: number | null;
  document_number: string;
  /** What is to be approved, such as "Variation 2". */
  label: string;
  summary: string;
  payee: string | null;
  amount: string;
  /** Besides the actor, those whose document it is. */
  author_ids: number[];
  /** Its supplier raised it, and so sees in its timeline that it was submitted. */
  is_by_supplier?: boolean;
}

/** The supplier contract's own route, or else the contract's. */
async function levelsFor({ db }: Context, document: Submission): Promise<Stored<'approval_levels'>[]> {
  // Saving a new version waits for this, so that a document never falls between two versions.
  await sql`select from approval_routes where contract_id = ${document.contract_id} for share`.execute(db);
  const route = db
    .selectFrom('approval_routes')
    .select('id')
    .where('contract_id', '=', document.contract_id)
    .where('document_type', '=', document.document_type)
    .where(
      sql<boolean>`active and not is_superseded and coalesce(supplier_contract_id = ${document.supplier_contract_id ?? 0}, true)`,
    )
    .orderBy(sql`supplier_contract_id nulls last`)
    .limit(1);
  return db
    .selectFrom('approval_levels')
    .selectAll()
    .where('approval_route_id', '=', route)
    .orderBy('sequence')
    .execute();
}

/**
 * Starts a document along its route, and answers false if there is none. The caller holds the document's lock, and
 * hears the outcome through `approvalDecided`.
 */
export async function submitForApproval(
  ctx: Context,
  document: Submission,
  /** The caller has put the submission on the timeline itself. */
  { isLogged = false } = {},
): Promise<boolean> {
  const levels = await levelsFor(ctx, document);
  const highest = levels.at(-1);
  if (!highest) return false;
  const last = levels.findIndex(
    ({ finance_limit }) => finance_limit === null || compareDecimals(document.amount, finance_limit) <= 0,
  );
  if (last < 0)
    refuse(
      `${formatMoney(document.amount)} is above the highest approval limit, which is ${formatMoney(highest.finance_limit)}`,
    );

  const { supplier_contract_id: _, is_by_supplier, ...details } = document;
  const request = await insertRecord(ctx, 'approval_requests', {
    ...details,
    approval_route_id: highest.approval_route_id,
    status: 'Pending',
    author_ids: [...new Set([ctx.actor.id, ...document.author_ids])],
    submitted_by: ctx.actor.id,
    submitted_at: ctx.now.toISOString(),
  });
  await insertRecords(
    ctx,
    'approval_steps',
    levels.slice(0, last + 1).map(({ sequence, role_id, finance_limit }, at) => ({
      approval_request_id: request.id,
      sequence,
      role_id,
      finance_limit,
      status: at === 0 ? ('Pending' as const) : ('Waiting' as const),
    })),
  );
  await approvalNotices.send(ctx, 'approval_requested', [request.id]);
  if (isLogged) return true;
  await logActivity(ctx, approvalDocuments[document.document_type].table, document.document_id, {
    action: `${document.label} submitted for approval at ${formatMoney(document.amount)}`,
    isInternal: !is_by_supplier,
  });
  return true;
}

export async function endRequest(
  ctx: Context,
  id: number,
  status: 'Approved' | 'Rejected' | 'Withdrawn',
): Promise<void> {
  await updateRecord(ctx, 'approval_requests', { id }, { status });
  const open = await ctx.db
    .selectFrom('approval_steps')
    .selectAll()
    .where('approval_request_id', '=', id)
    .where('status', 'in', ['Waiting', 'Pending'])
    .execute();
  await updateRecords(
    ctx,
    'approval_steps',
    open.map((before) => ({ before, changes: { status: 'Skipped' as const } })),
  );
}

/** Takes back the request that is pending, if one is. The caller holds the document's lock. */
export async function withdrawApproval(
  ctx: Context,
  { document_type, document_id }: DocumentKey,
): Promise<void> {
  const pending = await ctx.db
    .selectFrom('approval_requests')
    .select('id')
    .where((where) => where.and({ document_type, document_id, status: 'Pending' }))
    .executeTakeFirst();
  if (pending) await endRequest(ctx, pending.id, 'Withdrawn');
}
