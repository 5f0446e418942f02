import { formatMoney } from '@precinct/shared-api';
import type { DocumentType } from '@precinct/shared-api/approvals';
import type { Content } from 'pdfmake/interfaces';
import { type Context, type Download, factsTable, reportPdf, titleOf } from '../../../platform';
import { approvalLine, approvalRequestsOf } from '../../approvals';
import { letterheadOf, settingsOf } from '../../contracts';

interface Printed {
  title: string;
  number: string;
  document: { id: number; contract_id: number; contract_name: string; status: string };
  facts: [label: string, value: string | null | undefined][];
  lines?: Content;
  /** Amounts, of which the last is the total. */
  sums: [label: string, amount: string][];
  /** Those who approved it are named at its foot. */
  approvedAs?: DocumentType;
}

export async function printDocument(
  ctx: Context,
  { title, number, document, facts, lines = '', sums, approvedAs }: Printed,
): Promise<Download> {
  const [request] = approvedAs
    ? await approvalRequestsOf(ctx, { document_type: approvedAs, document_id: document.id })
    : [];
  const approvals =
    request?.status === 'Approved' && document.status !== 'Cancelled' ? request.steps.map(approvalLine) : [];
  const body = sums.map(([label, amount], at): Content[] => {
    const bold = at === sums.length - 1;
    return [
      { text: label, bold, alignment: 'right' },
      { text: formatMoney(amount), bold, alignment: 'right' },
    ];
  });
  const page: Content = [
    titleOf(`${title} ${number}`),
    factsTable([['Status', document.status], ['Contract', document.contract_name], ...facts]),
    { stack: [lines], marginTop: 10 },
    { layout: 'noBorders', table: { widths: ['*', 90], body }, marginTop: 8 },
    { text: approvals.join('\n'), marginTop: 16 },
  ];
  return reportPdf(number, await letterheadOf(ctx, await settingsOf(ctx, document.contract_id)), [page]);
}
