import { formatCount } from '@precinct/shared-api';
import type { AllocationLine } from '@precinct/shared-api/finance';
import { type RawBuilder, sql } from 'kysely';
import type { Content } from 'pdfmake/interfaces';
import { type Context, printTable } from '../../../platform';
import { postSettlement } from '../../ledger';
import { requirePayee } from '../payees/require-payee';
import { type Drawer, refreshSourcesOf } from './allocate';

/** The caller has checked that their voucher or offset is in scope. */
export const allocationRows = (
  column: Drawer['column'],
  id: number,
): RawBuilder<AllocationLine> => sql<AllocationLine>`(
  select line.id, contract_id, payable_id as source_id, line_number, item_type, document_id, item_number, item_date,
    case when item_type = 'Invoice' then document_id end as ap_invoice_id, reference as item_reference_number, description as item_description,
    sign * (line.total - line.tax) as item_amount, sign * line.tax as item_tax_amount, sign * line.total as item_total
  from allocations line join payables on payables.id = payable_id
  where ${sql.ref(column)} = ${id}
)`;

export async function allocationsOf(
  { db }: Context,
  column: Drawer['column'],
  id: number,
): Promise<AllocationLine[]> {
  const { rows } =
    await sql<AllocationLine>`select * from ${allocationRows(column, id)} lines order by line_number`.execute(
      db,
    );
  return rows;
}

export const namesOf = (lines: AllocationLine[]): string =>
  lines.length > 4
    ? formatCount(lines.length, ['document', 'documents'])
    : lines.map(({ item_number }) => item_number).join(', ');

/** Posts the lines of a voucher that is paid, or of an offset that is approved. */
export async function postAllocations(
  ctx: Context,
  drawer: Drawer,
  document_date: string,
  reference: string | null,
): Promise<void> {
  const { column, id, contract_id, number } = drawer;
  await refreshSourcesOf(ctx, drawer);
  const lines = await allocationsOf(ctx, column, id);
  await postSettlement(
    ctx,
    {
      source_type: column === 'voucher_id' ? 'Payment' : 'Offset',
      contract_id,
      document_id: id,
      document_number: number,
      document_date,
      reference,
      payee_name: (await requirePayee(ctx, drawer)).name,
    },
    lines.map(({ source_id, item_type, item_number, item_total }) => ({
      payable_id: source_id,
      description: `${item_type} ${item_number}`,
      amount: item_total,
    })),
  );
}

export const printAllocations = (lines: AllocationLine[]): Content =>
  printTable(
    [
      { key: 'item_type', label: 'Document', kind: 'text', width: 56 },
      { key: 'item_number', label: 'Number', kind: 'text', width: 76 },
      { key: 'item_reference_number', label: "Payee's no.", kind: 'text', width: 82 },
      { key: 'item_date', label: 'Date', kind: 'date', width: 58 },
      { key: 'item_amount', label: 'Amount', kind: 'money', width: 66 },
      { key: 'item_tax_amount', label: 'GST', kind: 'money', width: 55 },
      { key: 'item_total', label: 'Total', kind: 'money', width: 66 },
    ],
    lines,
  );
