import { limits } from '@precinct/shared-api';
import { creditNotesApi } from '@precinct/shared-api/finance';
import { attachmentsApi } from '@precinct/shared-api/platform';
import { batchesApi, incomingDocumentsApi } from '@precinct/shared-api/suppliers';
import {
  addApprovedRequest,
  addDocument,
  batchInput,
  csvFile,
  dorjCsv,
  refusal,
  requestLine,
  review,
  sendBatch,
  statusesOf,
  TODAY,
  unique,
  usePrecinct,
  verify,
  zipFile,
} from '../../../testing';
import { byCode, byOrderLine, eInvoiceFile } from '../../../testing/e-invoice-file';

const api = usePrecinct();
const [supplier, officer, finance] = [api.as('supplier'), api.as('officer'), api.as('finance')];
const newOrder = async () => (await addApprovedRequest(api)).order_number;
const dorjs = (...rows: Parameters<typeof dorjCsv>) => csvFile(dorjCsv(...rows), 'dorj.csv');
const statusesIn = async ({ batch_id }: { batch_id: number | null }) =>
  (await supplier.call(batchesApi.entries, { batch_id: batch_id! })).items.map(({ status }) => status);
const documentsOf = async ({ batch_id }: { batch_id: number | null }) =>
  (await supplier.call(incomingDocumentsApi.list, { batch_id: batch_id! })).items;
const filesOn = async (attachable_type: string, attachable_id: number) =>
  (await supplier.call(attachmentsApi.list, { attachable_type, attachable_id })).items.map(
    ({ image_file_title }) => image_file_title,
  );
const PDF = '%PDF-1.4 signed';

describe('a file of documents', () => {
  test('takes the good ones, holds back the whole of one with a bad line, and takes only that one from its correction', async () => {
    const [first, second, a, b] = [await newOrder(), await newOrder(), unique('DJ'), unique('DJ')];
    const file = (code: string) =>
      dorjs(
        [a, first, 'LE-001', '1'],
        [b, second, 'LE-001', '1'],
        [b, second, code, '2'],
        [a, first, 'le-002', '2'],
      );
    const batch = await sendBatch(api, 'DORJ', file('LE-020'));
    expect(batch).toMatchObject({
      ...{ status: 'Has Errors', taken_count: 1, total_price: '545.00' },
      errors: [
        {
          line: 4,
          document_number: b,
          column_name: 'SOR code',
          message: `${second} has no line with the rate LE-020`,
        },
      ],
    });
    expect(await statusesIn(batch)).toEqual(['Taken', 'Held back', 'Error', 'Taken']);

    await review(api, (await documentsOf(batch))[0]!, 'Accepted', 'Endorsed');
    const correction = await sendBatch(api, 'DORJ', file('LE-002'));
    expect(correction).toMatchObject({
      status: 'Validated',
      taken_count: 1,
      repeated_count: 1,
      total_price: '545.00',
    });
    expect(await documentsOf(correction)).toMatchObject([{ document_number: b, status: 'Draft' }]);
    const id = batch.batch_id!;
    expect(await supplier.call(batchesApi.header, { id })).toMatchObject({
      needs_correction: false,
      corrected_by_id: correction.batch_id,
    });
    await officer.call(batchesApi.review, { ids: [id] });
    expect(await supplier.call(batchesApi.header, { id })).toMatchObject({
      status: 'Reviewed',
      reviewed_by: 'Nurul Aisyah',
    });
  });

  test('never counts twice, even when it is sent twice at once, but can be sent again once its document is rejected', async () => {
    const input = batchInput(api, 'DORJ', dorjs([unique('DJ'), await newOrder(), 'LE-001', '1']));
    expect(await statusesOf([1, 2].map(() => supplier.send(batchesApi.submit, input)))).toEqual([200, 422]);
    const [repeat, first] = (await supplier.call(batchesApi.log, { limit: 2 })).items;
    expect([repeat, first]).toMatchObject([
      { outcome: 'Repeated', batch_id: first!.batch_id },
      { outcome: 'Taken' },
    ]);
    await review(api, (await documentsOf(first!))[0]!, 'Rejected');
    expect(await supplier.call(batchesApi.submit, input)).toMatchObject({ taken_count: 1 });
  });

  test('is checked without a trace in a dry run', async () => {
    const number = unique('DJ');
    const logged = async () => (await supplier.call(batchesApi.log, {})).total;
    const before = await logged();
    const input = {
      ...batchInput(api, 'DORJ', dorjs([number, await newOrder(), 'LE-002', '5'])),
      dry_run: true,
    };
    expect(await supplier.call(batchesApi.submit, input)).toMatchObject({
      batch_id: null,
      findings: [{ line: 2, kind: 'Quantity' }],
    });
    expect(await logged()).toBe(before);
    expect(
      await api.db
        .selectFrom('incoming_documents')
        .select('id')
        .where('document_number', '=', number)
        .execute(),
    ).toEqual([]);
  });

  test('takes no document that a row without a number may belong to', async () => {
    const [order, number] = [await newOrder(), unique('DJ')];
    expect(
      await sendBatch(api, 'DORJ', dorjs([number, order, 'LE-001', '1'], ['', order, 'LE-002', '2'])),
    ).toMatchObject({ taken_count: 0, batch_error_count: 2 });
  });

  test('may end in a row of totals, and says which way of reading it is in doubt', async () => {
    const text = [
      'DORJ number,Date,WO number,SOR code,Quantity,Total',
      `${unique('DJ')},04/25/2026,${await newOrder()},LE-001,1,348.80`,
      'Total,,,,1,"$348.80"',
    ].join('\n');
    const input = { ...batchInput(api, 'DORJ', csvFile(text)), dry_run: true };
    expect(await supplier.call(batchesApi.submit, input)).toMatchObject({
      notices: ['Left out: 1 row of totals.'],
      doubts: ['date_order'],
      errors: [{ line: 2, column_name: 'Date' }],
    });
  });

  test('of invoices may have discounts, several orders on one invoice, and the headers and numbers of a spreadsheet', async () => {
    const line_items = [requestLine(api, 'LE-002', '2', { discount: '5' })];
    const [first, second, number] = [
      (await addApprovedRequest(api, { line_items })).order_number,
      await newOrder(),
      unique('INV'),
    ];
    const text = [
      '\ufeffInvoice No.;Date;PO Number;Item code;Qty;Price;Discount;Total;Salesman',
      `${number};15/04/2026;${first};LE-002;2;90,00;5;186,39;Kelvin`,
      `${number};15/04/2026;${second.toLowerCase()};LE-001;1;320,00;;348,80;Kelvin`,
    ].join('\r\n');
    const batch = await sendBatch(api, 'INVOICE', csvFile(text));
    expect(batch).toMatchObject({
      status: 'Validated',
      findings: [],
      notices: ['These columns were not read: Salesman'],
    });
    expect(await documentsOf(batch)).toMatchObject([
      { net_amount: '491.00', gst: '44.19', wo_number: `${first}, ${second}` },
    ]);
  });

  test("says the same of another supplier's order as of one that does not exist", async () => {
    const theirs = await newOrder();
    const input = batchInput(
      api,
      'DORJ',
      dorjs(['A', theirs, 'LE-001', '1'], ['B', 'CWO-2026-99999', 'LE-001', '1']),
    );
    const { errors } = await api.as('rival').call(batchesApi.submit, input);
    expect(errors.map(({ message }) => message.replace(/CWO\S+/, ''))).toEqual(
      [1, 2].map(() => 'This supplier has no issued order  on this contract'),
    );
  });

  test.each([
    ['dorj.xlsx', 'x', 'Please select a .csv file'],
    ['dorj.csv', `DORJ number,DORJ date\nA,${TODAY}`, 'no column for WO number, Quantity'],
    ['dorj.csv', dorjCsv(), 'no rows'],
    [
      'dorj.csv',
      `${dorjCsv()}${`\nA,B,C,1,${TODAY}`.repeat(limits.smallImportRows + 1)}`,
      'at most 3,000 lines',
    ],
  ])('%s is refused as a whole, and logged (%#)', async (name, text, words) => {
    expect(await supplier.fail(batchesApi.submit, batchInput(api, 'DORJ', csvFile(text, name)))).toEqual(
      refusal(422, words),
    );
    expect((await supplier.call(batchesApi.log, { limit: 1 })).items).toMatchObject([
      { outcome: 'Refused', message: expect.stringContaining(words) },
    ]);
  });
});

describe('a zip file', () => {
  test('gives each file to the document with the longest number that its name or folder starts with, once', async () => {
    const { order_id } = await addApprovedRequest(api);
    const { lines } = await addDocument(api, order_id, 'DORJ');
    const add = (document_number: string) =>
      supplier.call(incomingDocumentsApi.create, {
        order_id,
        document_type: 'DORJ',
        document_number,
        lines: [{ order_item_id: lines[0]!.order_item_id!, quantity: '1' }],
      });
    const [short, long] = [await add('ZIP/12'), await add('ZIP/12/3')];
    const files = {
      'zip-12_signed.pdf': PDF,
      'ZIP-12-3.pdf': PDF,
      'ZIP 12/photo.txt': 'x',
      'ZIP-123.pdf': PDF,
      'ZIP-12.exe': 'MZ',
      '__MACOSX/._a': 'x',
    };
    const batch = await sendBatch(api, 'DORJ Attachments', zipFile(files));
    expect(batch.errors.map(({ column_name }) => column_name)).toEqual(['ZIP-123.pdf', 'ZIP-12.exe']);
    expect(
      await statusesIn(
        await sendBatch(api, 'DORJ Attachments', zipFile({ 'ZIP-12 copy.pdf': PDF, 'ZIP-12 new.txt': 'y' })),
      ),
    ).toEqual(['Repeated', 'Taken']);
    expect(await filesOn('incoming_documents', short.id)).toEqual([
      'zip-12_signed.pdf',
      'photo.txt',
      'ZIP-12 new.txt',
    ]);
    expect(await filesOn('incoming_documents', long.id)).toEqual(['ZIP-12-3.pdf']);
  });

  test('reaches invoices and orders, by name or by its content file', async () => {
    const { order_id, order_number } = await addApprovedRequest(api);
    const invoice = await addDocument(api, order_id, 'Invoice');
    await sendBatch(api, 'INVOICE Attachments', zipFile({ [`${invoice.document_number}.pdf`]: PDF }));
    await sendBatch(api, 'WO Attachments', zipFile({ [`${order_number}.pdf`]: PDF }));
    const contents = `File name,WO number,Title\nscan1.txt,${order_number},Service report\nlost.txt,${order_number},`;
    const listed = await sendBatch(
      api,
      'WO Attachments (Read Content File)',
      zipFile({ 'contents.csv': contents, 'scans/scan1.txt': 'a', 'stray.txt': 'b' }),
    );
    expect(listed.errors).toMatchObject([
      { column_name: 'lost.txt' },
      { message: 'The content file does not list it' },
    ]);
    expect(await filesOn('incoming_documents', invoice.id)).toHaveLength(1);
    expect(await filesOn('orders', order_id)).toEqual([`${order_number}.pdf`, 'Service report']);
  });

  async function stating(size: number) {
    const bytes = Buffer.from(await zipFile({ 'a.txt': new Uint8Array(2 ** 20) }).arrayBuffer());
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
    return new File([bytes], 'files.zip');
  }
  const many = Object.fromEntries(Array.from({ length: limits.zipFiles + 1 }, (_, at) => [`${at}.txt`, 'x']));

  test.each([
    ['that is too large unpacked', () => stating(limits.zipBytes + 1), 'larger than 100 MB when unpacked'],
    ['that holds more than it states', () => stating(10), 'is damaged'],
    ['with too many files', () => zipFile(many), 'more than 500 files'],
    ['with deep folders', () => zipFile({ 'a/b/c/d/e/f/g.txt': 'x' }), 'more than 5 levels deep'],
    ['with a path that leads out of it', () => zipFile({ '../a.txt': 'x' }), 'is damaged'],
    ['that is none', () => new File(['hello'], 'files.zip'), 'is damaged'],
  ])('%s is refused', async (_what, file, words) => {
    expect(await supplier.fail(batchesApi.submit, batchInput(api, 'WO Attachments', await file()))).toEqual(
      refusal(422, words),
    );
  });
});

describe('an e-invoice', () => {
  const whole = (order: string) => ({
    ...{ number: unique('EI'), order, totals: ['500', '45.00', '545.000'] as [string, string, string] },
    lines: [
      ['2', '180.00', '', byOrderLine(2)],
      ['1.0', '320', byCode('LE-001')],
    ] as Parameters<typeof eInvoiceFile>[0]['lines'],
  });

  test('is matched to its order and booked, and a credit note for it becomes a draft in finance', async () => {
    const { order_id, order_number } = await addApprovedRequest(api);
    await review(api, await addDocument(api, order_id, 'DORJ'), 'Accepted', 'Endorsed');
    const more = `<cac:AdditionalDocumentReference><cac:Attachment><cbc:EmbeddedDocumentBinaryObject filename="print.pdf">${btoa(PDF)}</cbc:EmbeddedDocumentBinaryObject></cac:Attachment></cac:AdditionalDocumentReference>`;
    const sent = { ...whole(order_number), more };
    const invoice = await review(
      api,
      (await documentsOf(await sendBatch(api, 'INVOICE', eInvoiceFile(sent))))[0]!,
      'Accepted',
    );
    expect(invoice).toMatchObject({
      total_price: '545.00',
      findings: [],
      lines: [{ sor_code: 'LE-002' }, { sor_code: 'LE-001' }],
    });
    expect(await filesOn('incoming_documents', invoice.id)).toEqual([`${sent.number}.xml`, 'print.pdf']);
    const booked = await verify(api, { id: invoice.ap_invoice_id! });

    const credit = eInvoiceFile({
      number: unique('CN'),
      credits: sent.number,
      lines: [['1', '90', byCode('LE-002')]],
      totals: ['90', '8.10', '98.10'],
    });
    const [document] = await documentsOf(await sendBatch(api, 'INVOICE', credit));
    await finance.call(incomingDocumentsApi.setStatus, { ids: [document!.id], status: 'Accepted' });
    expect(
      await finance.call(creditNotesApi.get, { id: (await review(api, document!)).credit_note_id! }),
    ).toMatchObject({
      ...{ status: 'Draft', total: '98.10' },
      items: [{ ap_invoice_line_id: booked.lines[0]!.id }],
    });
  });

  const adjustment = (isCharge: boolean) =>
    `<cac:AllowanceCharge><cbc:ChargeIndicator>${isCharge}</cbc:ChargeIndicator><cbc:AllowanceChargeReason>Transport</cbc:AllowanceChargeReason><cbc:Amount>100</cbc:Amount></cac:AllowanceCharge>`;

  test.each([
    [{ order: 'PO-1' }, 'no issued order PO-1'],
    [{ seller: '200212345Z' }, 'It is from the UEN 200212345Z'],
    [{ currency: 'USD' }, 'Only SGD'],
    [{ totals: ['501', '45', '546'] }, 'Its lines add up to $500.00'],
    [{ totals: ['500', '45', '545', '300'] }, 'Prepayments'],
    [{ more: adjustment(true), totals: ['600', '54', '654'] }, 'has no line "Transport"'],
    [{ more: adjustment(false), totals: ['400', '36', '436'] }, 'Put it on the lines'],
  ])('that cannot be booked is shown with its printed totals and the reason (%#)', async (changes, words) => {
    const sent = { ...whole(await newOrder()), ...changes } as Parameters<typeof eInvoiceFile>[0];
    expect(await sendBatch(api, 'INVOICE', eInvoiceFile(sent))).toMatchObject({
      ...{ taken_count: 0, total_price: Number(sent.totals[2]).toFixed(2) },
      errors: [{ message: expect.stringContaining(words) }],
    });
  });

  test.each([
    [`<Invoice>${'<a>'.repeat(5_000)}${'</a>'.repeat(5_000)}</Invoice>`, 'nested'],
    [`<Invoice>${' '.repeat(limits.eInvoiceBytes)}</Invoice>`, 'at most 5 MB'],
    ['<!DOCTYPE a [<!ENTITY b "c">]><Invoice/>', 'entities'],
    ['<Order/>', 'neither a UBL invoice'],
    ['<Invoice><ID>1</ID></Invoice>', 'IssueDate'],
  ])('that is too deep, too large or none at all is refused (%#)', async (xml, words) => {
    expect(
      await supplier.fail(batchesApi.submit, batchInput(api, 'INVOICE', new File([xml], 'a.xml'))),
    ).toEqual(refusal(422, words));
  });
});
