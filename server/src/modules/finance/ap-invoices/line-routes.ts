import type { BulkResult, ParsedInputOf } from '@precinct/shared-api';
import { invoiceLinesApi } from '@precinct/shared-api/finance';
import {
  type Context,
  defineList,
  logActivity,
  notFound,
  refuse,
  type Route,
  route,
  updateRecord,
} from '../../../platform';
import { editInvoiceLines, lockToEdit } from './edit-invoice';
import { invoiceDetail, invoiceLineRows, invoiceList } from './invoice-list';
import { unverifyInvoice } from './verify-invoice';

const lineList = defineList(invoiceLinesApi.list, (ctx, { ap_invoice_id }) =>
  invoiceLineRows(ctx, ap_invoice_id),
);

async function markLines(
  ctx: Context,
  { line_status, remark, ...input }: ParsedInputOf<typeof invoiceLinesApi.setStatus>,
): Promise<BulkResult> {
  const invoice = await lockToEdit(ctx, { id: input.ap_invoice_id });
  if (line_status === 'On Hold' && !remark) refuse('Give a reason', 'remark');
  return lineList.bulk(ctx, input, {
    whyNot: (line) => (line.line_status === line_status ? `The line is ${line_status} already` : undefined),
    async run(lines) {
      if (invoice.status === 'Verified') await unverifyInvoice(ctx, invoice);
      for (const { id } of lines) await updateRecord(ctx, 'ap_invoice_lines', { id }, { line_status });
      const numbers = lines.map(({ line_number }) => line_number).join(', ');
      await logActivity(ctx, 'ap_invoices', invoice.id, {
        action: `${lines.length > 1 ? 'Lines' : 'Line'} ${numbers} marked ${line_status}`,
        remark,
      });
      return { total: lines.length, skipped: [] };
    },
  });
}

export const invoiceLineRoutes: Route[] = [
  route(invoiceLinesApi.list, async (ctx, input) => {
    await invoiceList.one(ctx, { id: input.ap_invoice_id });
    return lineList.page(ctx, input);
  }),
  route(invoiceLinesApi.create, async (ctx, { ap_invoice_id: id, lines }) => {
    await editInvoiceLines(ctx, id, (stored) => [...stored, ...lines]);
    return invoiceDetail(ctx, { id });
  }),
  route(invoiceLinesApi.update, async (ctx, { id, ...terms }) => {
    const line = await ctx.db
      .selectFrom('ap_invoice_lines')
      .select('ap_invoice_id')
      .where('id', '=', id)
      .executeTakeFirst();
    const invoiceId = line?.ap_invoice_id ?? notFound('AP invoice');
    await editInvoiceLines(ctx, invoiceId, (stored) =>
      stored.map((one) => (one.id === id ? { ...one, ...terms } : one)),
    );
    return invoiceDetail(ctx, { id: invoiceId });
  }),
  route(invoiceLinesApi.delete, async (ctx, input) => {
    await invoiceList.one(ctx, { id: input.ap_invoice_id });
    return lineList.bulk(ctx, input, {
      async run(lines) {
        await editInvoiceLines(ctx, input.ap_invoice_id, (stored) =>
          stored.filter(({ id }) => !lines.some((line) => line.id === id)),
        );
        return { total: lines.length, skipped: [] };
      },
    });
  }),
  route(invoiceLinesApi.setStatus, markLines),
];
