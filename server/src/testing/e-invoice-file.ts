import { TODAY } from './stores';

interface EInvoice {
  number: string;
  order?: string;
  /** It makes the document a credit note. */
  credits?: string;
  lines: [quantity: string, net: string, item: string, more?: string][];
  totals: [net: string, gst: string, total: string, payable?: string];
  seller?: string;
  currency?: string;
  /** More elements of the root. */
  more?: string;
}

const party = (role: string, uen: string) =>
  `<cac:Accounting${role}Party><cac:Party><cbc:EndpointID schemeID="0195">SGUEN${uen}</cbc:EndpointID></cac:Party></cac:Accounting${role}Party>`;

export const byCode = (code: string) =>
  `<cac:SellersItemIdentification><cbc:ID>${code}</cbc:ID></cac:SellersItemIdentification>`;
export const byOrderLine = (line: number) =>
  `<cac:OrderLineReference><cbc:LineID>${line}</cbc:LineID></cac:OrderLineReference>`;

/** A UBL document from Brightline to the town council. */
export function eInvoiceFile({
  number,
  order,
  credits,
  lines,
  totals,
  seller = 'DEMO00011X',
  currency = 'SGD',
  more = '',
}: EInvoice) {
  const [root, quantity] = credits ? ['CreditNote', 'CreditedQuantity'] : ['Invoice', 'InvoicedQuantity'];
  const amount = (name: string, value: string) =>
    `<cbc:${name} currencyID="${currency}">${value}</cbc:${name}>`;
  const [net, gst, total, payable = total] = totals;
  const xml = `<?xml version="1.0" encoding="UTF-8"?>
    <${root} xmlns="urn:oasis:names:specification:ubl:schema:xsd:${root}-2" xmlns:cac="urn:cac" xmlns:cbc="urn:cbc">
      <cbc:ID>${number}</cbc:ID><cbc:IssueDate>${TODAY}</cbc:IssueDate><cbc:DocumentCurrencyCode>${currency}</cbc:DocumentCurrencyCode>
      ${order ? `<cac:OrderReference><cbc:ID>${order}</cbc:ID></cac:OrderReference>` : ''}
      ${credits ? `<cac:BillingReference><cac:InvoiceDocumentReference><cbc:ID>${credits}</cbc:ID></cac:InvoiceDocumentReference></cac:BillingReference>` : ''}
      ${party('Supplier', seller)}${party('Customer', 'DEMO00001X')}${more}
      <cac:TaxTotal>${amount('TaxAmount', gst)}</cac:TaxTotal>
      <cac:LegalMonetaryTotal>${amount('TaxExclusiveAmount', net)}${amount('TaxInclusiveAmount', total)}${amount('PayableAmount', payable)}</cac:LegalMonetaryTotal>
      ${lines
        .map(
          ([count, lineNet, item, reference = '']) =>
            `<cac:${root}Line><cbc:${quantity} unitCode="H87">${count}</cbc:${quantity}>${amount('LineExtensionAmount', lineNet)}${reference}<cac:Item>${item}</cac:Item></cac:${root}Line>`,
        )
        .join('')}
    </${root}>`;
  return new File([xml], `${number}.xml`);
}
