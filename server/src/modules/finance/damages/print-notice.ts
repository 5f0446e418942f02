import { formatDate } from '@precinct/shared-api';
import { type ChargedDamagesRow, describeBreach } from '@precinct/shared-api/finance';
import type { Context, Download } from '../../../platform';
import { printDocument } from '../documents/print-document';
import { workingOf } from './damages';

type Notice = Omit<ChargedDamagesRow, 'outstanding'> & {
  supplier_name: string | null;
  description: string | null;
  payment_voucher: string | null;
};

/** Staff and the supplier print the same page. */
export async function printNotice(ctx: Context, claim: Notice): Promise<Download> {
  const working = await workingOf(ctx, claim.id);
  return printDocument(ctx, {
    title: 'Notice of liquidated damages',
    number: claim.ld_number,
    document: claim,
    facts: [
      ['Date', formatDate(claim.ld_date)],
      ['To', claim.supplier_name],
      ['Order', claim.order_number],
      ['Reason', claim.reasons],
      ...(working ? Object.entries(describeBreach(working, claim.time_zone)) : []),
      ['Deducted on', claim.payment_voucher],
    ],
    lines: { text: claim.description ?? '' },
    sums: [['Damages, on which no GST is charged', claim.total]],
  });
}
