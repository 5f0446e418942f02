import {
  addDecimals,
  field,
  formatDate,
  formatMoney,
  isZero,
  leastMoney,
  limits,
  shareOf,
  sumMoney,
  taxOn,
} from '@precinct/shared-api';
import { documentNumber } from '@precinct/shared-api/suppliers';
import type * as z from 'zod';
import { elementsAt, readXml, refuse, textAt, type XmlElement } from '../../../platform';
import type { Dealings } from '../dealings';
import type { StatedLine } from '../documents/stated-document';
import { MAX_AMOUNT } from '../requests/price-request';
import type { Entry, ReadBatch, ReadDocument } from './read-batch';

const KINDS = [
  { root: 'Invoice', type: 'Invoice', line: 'InvoiceLine', quantity: 'InvoicedQuantity' },
  { root: 'CreditNote', type: 'Credit Note', line: 'CreditNoteLine', quantity: 'CreditedQuantity' },
] as const;

const COLUMNS: Record<string, string> = {
  document_number: 'ID',
  document_date: 'IssueDate',
  wo_number: 'OrderReference',
  order_line: 'OrderLineReference',
  sor_code: 'SellersItemIdentification',
  description: 'Item/Name',
};

/** XML may write 2300 as +02300.000. */
const plainNumber = (text: string | undefined): string | undefined =>
  text && /^\+?\d{0,20}\.?\d{0,20}$/.test(text) && /\d/.test(text)
    ? addDecimals(text.replace('+', ''), '0')
    : text;

function valueAt(
  element: XmlElement,
  path: string,
  rule: z.ZodType<string>,
  read = (text?: string): string | undefined => text,
): string {
  const { data, error } = rule.safeParse(read(textAt(element, path)));
  return data ?? refuse(`The e-invoice's ${path} cannot be used: ${error?.issues[0]?.message}`);
}

const amountAt = (element: XmlElement, path: string): string =>
  sumMoney([valueAt(element, path, field.money, plainNumber)]);

/** The price is worked back from the line's net amount, which has its allowances, charges and base quantity in it. */
function readLine(element: XmlElement, quantityPath: string, line: number): StatedLine {
  const quantity = valueAt(element, quantityPath, field.quantity, plainNumber);
  const net_amount = amountAt(element, 'LineExtensionAmount');
  const reference = textAt(element, 'OrderLineReference/LineID') ?? '';
  const order_line = /^\d{1,5}$/.test(reference) ? Number(reference) : undefined;
  return {
    line,
    quantity,
    net_amount,
    order_line,
    unit_price: leastMoney(shareOf(net_amount, '1', quantity), MAX_AMOUNT),
    sor_code: order_line ? undefined : textAt(element, 'Item/SellersItemIdentification/ID')?.slice(0, 200),
    description: textAt(element, 'Item/Name')?.slice(0, 500),
  };
}

function entryOf(line: StatedLine, element: XmlElement | undefined): Omit<Entry, 'status'> {
  const percent = field.percent.safeParse(
    plainNumber(element && textAt(element, 'Item/ClassifiedTaxCategory/Percent', 'TaxCategory/Percent')),
  );
  const gst = taxOn(line.net_amount ?? '0', percent.data ?? '0');
  return {
    line: line.line,
    wo_number: line.wo_number,
    quantity: line.quantity,
    unit_price: line.unit_price,
    gst,
    sor_code: element && textAt(element, 'Item/SellersItemIdentification/ID')?.slice(0, 200),
    sor_description: line.description,
    total_price: sumMoney([line.net_amount ?? '0', gst]),
  };
}

function partyProblem(
  root: XmlElement,
  role: 'Supplier' | 'Customer',
  name: string,
  uen: string | null,
): string | false {
  const party = `Accounting${role}Party/Party`;
  const stated = [
    textAt(root, `${party}/EndpointID`)?.replace(/^SGUEN/i, ''),
    textAt(root, `${party}/PartyLegalEntity/CompanyID`),
  ].filter(Boolean);
  const isOther =
    uen !== null && stated.length > 0 && !stated.some((one) => one?.toUpperCase() === uen.toUpperCase());
  return (
    isOther &&
    `It is ${role === 'Supplier' ? 'from' : 'addressed to'} the UEN ${stated[0]?.slice(0, 40)}, but that of ${name} is ${uen}`
  );
}

function embeddedFiles(root: XmlElement): NonNullable<ReadDocument['files']> {
  return elementsAt(root, 'AdditionalDocumentReference/Attachment')
    .slice(0, limits.filesPerUpload)
    .flatMap((attachment) => {
      const content = Buffer.from(textAt(attachment, 'EmbeddedDocumentBinaryObject') ?? '', 'base64');
      return content.length > 0
        ? { content, name: textAt(attachment, 'EmbeddedDocumentBinaryObject/@filename') ?? 'attachment' }
        : [];
    });
}

/** A Peppol (PINT SG) invoice or credit note in UBL 2.1. A charge on the whole document is read as one more line. */
export async function readEInvoice(file: File, dealings: Dealings): Promise<ReadBatch> {
  if (file.size > limits.eInvoiceBytes)
    refuse(`An e-invoice is at most ${limits.eInvoiceBytes / 2 ** 20} MB`);
  const xml = await readXml(file);
  const [found] = KINDS.flatMap((kind) =>
    [...elementsAt(xml, kind.root), ...elementsAt(xml, `StandardBusinessDocument/${kind.root}`)].map(
      (root) => ({ kind, root }),
    ),
  );
  const { kind, root } = found ?? refuse(`${file.name} is neither a UBL invoice nor a UBL credit note`);
  const document_number = valueAt(root, 'ID', documentNumber);
  const document_date = valueAt(root, 'IssueDate', field.date);
  const wo_number = textAt(root, 'OrderReference/ID', 'BuyerReference')?.slice(0, 200);

  const items = elementsAt(root, kind.line);
  if (items.length === 0 || items.length > limits.documentLines)
    refuse(`An e-invoice has from 1 to ${limits.documentLines} lines`);
  const adjustments = elementsAt(root, 'AllowanceCharge').filter((one) => !isZero(amountAt(one, 'Amount')));
  const charges = adjustments.filter((one) => /^(true|1)$/.test(textAt(one, 'ChargeIndicator') ?? ''));
  const lines = [
    ...items.map((item, at) => readLine(item, kind.quantity, at + 1)),
    ...charges.map((charge, at): StatedLine => {
      const amount = amountAt(charge, 'Amount');
      const description = textAt(charge, 'AllowanceChargeReason')?.slice(0, 500) ?? 'Charge';
      return {
        line: items.length + at + 1,
        quantity: '1',
        unit_price: amount,
        net_amount: amount,
        description,
      };
    }),
  ].map((line) => ({ ...line, wo_number }));

  const [net, total_price] = [
    amountAt(root, 'LegalMonetaryTotal/TaxExclusiveAmount'),
    amountAt(root, 'LegalMonetaryTotal/TaxInclusiveAmount'),
  ];
  const gst = amountAt(root, 'TaxTotal/TaxAmount');
  const payable = amountAt(root, 'LegalMonetaryTotal/PayableAmount');
  const currency = textAt(root, 'DocumentCurrencyCode')?.slice(0, 10) ?? 'SGD';
  const ofLines = sumMoney(lines.map(({ net_amount = '0' }) => net_amount));
  const hasAllowance = charges.length < adjustments.length;
  const problems = [
    currency !== 'SGD' && `It is in ${currency}. Only SGD is booked`,
    partyProblem(root, 'Supplier', dealings.name, dealings.uen),
    partyProblem(root, 'Customer', dealings.client_name, dealings.client_uen),
    hasAllowance &&
      "A discount on the whole document cannot be matched to the order's lines. Put it on the lines",
    !hasAllowance &&
      ofLines !== net &&
      `Its lines add up to ${formatMoney(ofLines)}, but it prints ${formatMoney(net)} before GST`,
    sumMoney([net, gst]) !== total_price &&
      `${formatMoney(net)} and GST of ${formatMoney(gst)} do not make its total of ${formatMoney(total_price)}`,
    payable !== total_price &&
      `It asks for ${formatMoney(payable)} of its total of ${formatMoney(total_price)}. Prepayments and rounding are not booked`,
  ].flatMap((message) => (message ? { line: 1, column_name: null, message } : []));

  const elements = [...items, ...charges];
  const document: ReadDocument = {
    number: document_number,
    problems,
    printed: { gst, total_price },
    entries: lines.map((line, at) => ({ ...entryOf(line, elements[at]), document_number, document_date })),
    files: [{ name: file.name, content: Buffer.from(await file.arrayBuffer()) }, ...embeddedFiles(root)],
    stated: {
      document_type: kind.type,
      document_number,
      document_date,
      lines,
      gst,
      credits:
        kind.type === 'Credit Note'
          ? textAt(root, 'BillingReference/InvoiceDocumentReference/ID')?.slice(0, 200)
          : undefined,
      remark: textAt(root, 'Note')?.slice(0, 2000),
    },
  };
  const summary = `${kind.type} ${document_number} of ${formatDate(document_date)}: ${formatMoney(net)} and GST of ${formatMoney(gst)} make ${formatMoney(total_price)}`;
  const columns: typeof COLUMNS = document.stated?.credits
    ? { ...COLUMNS, wo_number: 'BillingReference' }
    : COLUMNS;
  return { documents: [document], notices: [summary], columnOf: (key) => columns[key] ?? null };
}
