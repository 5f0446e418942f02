import { formatDate } from '@precinct/shared-api';
import type { Invoice } from '@precinct/shared-api/finance';
import { type Context, type Download, printTable, type TableColumn } from '../../../platform';
import { printDocument } from '../documents/print-document';

export function invoicePdf(ctx: Context, invoice: Invoice): Promise<Download> {
  const columns: TableColumn[] = [
    { key: 'order_number', label: 'Order', kind: 'text', width: 82 },
    { key: 'item_description', label: 'Work', kind: 'text', width: 160 },
    { key: 'quantity', label: 'Quantity', kind: 'number', width: 42 },
    { key: 'unit_price', label: 'Unit price', kind: 'money', width: 60 },
    { key: 'billable_amount', label: 'Amount', kind: 'money', width: 66 },
    { key: 'billable_tax_amount', label: 'GST', kind: 'money', width: 55 },
  ];
  return printDocument(ctx, {
    title: 'AP invoice',
    number: invoice.invoice_number,
    document: invoice,
    facts: [
      ['Supplier', invoice.supplier_name],
      ['Creditor code', invoice.creditor_code],
      ["Supplier's no.", invoice.supplier_invoice_ref_no],
      ['Date', formatDate(invoice.invoice_date)],
      ['Due', formatDate(invoice.due_date)],
      ['Remark', invoice.remark],
    ],
    lines: invoice.is_opening
      ? 'Brought forward unpaid from earlier books.'
      : printTable(columns, invoice.lines),
    sums: [
      ['Amount', invoice.amount],
      ['GST', invoice.gst],
      ['Total', invoice.total],
    ],
  });
}
