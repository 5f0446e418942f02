import { compareDecimals, isZero } from '@precinct/shared-api';
import {
  type CreditNoteStatus,
  type DamagesStatus,
  type ExpenseStatus,
  type InvoiceStatus,
  payableTypes,
} from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import { type Context, logActivity, updateRecord, updateRecords, withIds } from '../../../platform';
import { DRAWS } from './draws';
import type { Payable } from './payables';

const TABLES = {
  Invoice: 'ap_invoices',
  Expense: 'expenses',
  'Credit Note': 'credit_notes',
  Damages: 'damages',
} as const;

/** Locks the documents and then their balances, in the order that the documents' own actions take them. */
export async function lockPayables({ db }: Context, ids: number[]): Promise<Payable[]> {
  if (ids.length === 0) return [];
  const payables = db.selectFrom('payables').selectAll().where(withIds(ids)).orderBy('id');
  const found = await payables.execute();
  for (const type of payableTypes) {
    const documentIds = found
      .filter(({ item_type }) => item_type === type)
      .map(({ document_id }) => document_id);
    if (documentIds.length > 0)
      await sql`select from ${sql.table(TABLES[type])} where ${withIds(documentIds)} order by id for no key update`.execute(
        db,
      );
  }
  return payables.forNoKeyUpdate().execute();
}

type Status = InvoiceStatus | ExpenseStatus | CreditNoteStatus | DamagesStatus;

function statusOf({ item_type, total, allocated, settled, is_held }: Payable): Status {
  const isSettled = !isZero(settled) && compareDecimals(settled, total) === 0;
  if (item_type === 'Credit Note') return isSettled ? 'Applied' : 'Approved';
  if (item_type === 'Damages') return isSettled ? 'Deducted' : is_held ? 'Disputed' : 'Issued';
  if (isZero(allocated)) return item_type === 'Invoice' ? 'Verified' : 'Submitted';
  return isSettled ? 'Paid' : 'In Payment';
}

/** Works balances out again from the vouchers and offsets, and gives their documents the status that follows. */
export async function refreshPayables(ctx: Context, ids: number[], cause: string): Promise<void> {
  const locked = await lockPayables(ctx, ids);
  const { rows } = await sql<{ id: number; allocated: string; settled: string }>`
    select payable_id as id, sum(total) as allocated, coalesce(sum(total) filter (where has_effect), 0.00) as settled
    from ${DRAWS} draw where is_live and ${withIds(ids, 'payable_id')} group by payable_id
  `.execute(ctx.db);
  const updates = locked.flatMap((before) => {
    const { allocated = '0.00', settled = '0.00' } = rows.find(({ id }) => id === before.id) ?? {};
    return allocated === before.allocated && settled === before.settled
      ? []
      : [{ before, changes: { allocated, settled } }];
  });
  await updateRecords(ctx, 'payables', updates);

  for (const { before, changes } of updates) {
    const status = statusOf({ ...before, ...changes });
    if (status === statusOf(before)) continue;
    const table = TABLES[before.item_type];
    await updateRecord(ctx, table, { id: before.document_id }, { status });
    await logActivity(ctx, table, before.document_id, { action: `Became ${status} through ${cause}` });
  }
}
