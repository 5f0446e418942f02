import { addDays, field, limits } from '@precinct/shared-api';
import { recurrenceInput } from '@precinct/shared-api/jobs';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { resultFileFor, statementFile } from './demo/finance/bank-files';
import { numbersIn } from './modules/bank/bank-text';
import { readResultFile } from './modules/bank/payment-files/read-result-file';
import { crcOf, payNowPayload } from './modules/bank/paynow/paynow-payload';
import { readCamt } from './modules/bank/statements/read-camt';
import { preview, replySubject } from './modules/cases/emails/mail-text';
import { parseEmail } from './modules/cases/emails/parse-email';
import { sanitise } from './modules/cases/emails/sanitise';
import { nameIn, referredTo, sheetNames, spanIn } from './modules/contracts/equipment/cobie/cobie-run';
import { describeRule, occurrences } from './modules/jobs/schedules/recurrence';
import { readAttachments } from './modules/suppliers/batches/read-attachments';
import { readCsvBatch } from './modules/suppliers/batches/read-csv-batch';
import { readEInvoice } from './modules/suppliers/batches/read-e-invoice';
import type { Dealings } from './modules/suppliers/dealings';
import { decodeText } from './platform/imports/decode-text';
import { columnReader, type ImportField } from './platform/imports/import-field';
import { readRows } from './platform/imports/read-rows';
import { readWorkbook } from './platform/imports/read-workbook';
import { readXml } from './platform/imports/read-xml';
import { parseBuild, unzipBuild } from './platform/releases/received-build';
import { cobieFile } from './testing/cobie-file';
import { byCode, byOrderLine, eInvoiceFile } from './testing/e-invoice-file';
import { anyBytes, anyText, fuzz, mutationsOf, outcomeOf } from './testing/fuzz';

const fileOf = (content: Uint8Array | string, name: string) => new File([content as BlobPart], name);
const bytesOf = async (file: File) => Buffer.from(await file.arrayBuffer());
const orAnyBytes = (...good: (string | Buffer)[]) =>
  fc.oneof({ weight: 9, arbitrary: mutationsOf(...good) }, anyBytes);
const zipOf = (files: Record<string, Uint8Array>, level: 0 | 6 = 6) =>
  Buffer.from(zipSync(files, { level, mtime: '2026-04-15' }));

/** What makes a pattern try again from every character. */
const longRuns = (length: number) =>
  [' ', '\t\n', '1', '1,', '(', '$', '-', 'a', '<', '\u0301\u0316'].map(
    (run) => `1${run.repeat(length / run.length)}x`,
  );

describe('a table', () => {
  const KINDS = [
    'text',
    'code',
    'whole',
    'number',
    'decimal',
    'money',
    'date',
    'moment',
    'boolean',
    'choice',
  ] as const;
  const fields = Object.fromEntries(
    KINDS.map((kind): [string, ImportField] => [kind, { label: kind, kind, choices: ['Open'] }]),
  );
  const ROWS = [
    'Blk 1,A-1,12,1.5,"1,200.50",($3.00),25/04/2026,2026-04-25T14:30:00+08:00,Yes,Open',
    '"Two\nlines ""楼""",NIL,1 200,-0.5,"0,5",SGD 9,Apr 25 26,46137.5,n,open',
    '\'=1,="007",0,2,3,4-,Sat 25-Apr-26,25/04/2026 2:30 pm,x,',
  ];
  const CSV = ['Export', KINDS.join(), ...ROWS].join('\r\n');
  const read = (content: Uint8Array | string) =>
    readRows({}, { fields, rules: {} }, { file_import: fileOf(content, 'a.csv') });

  test('in any encoding', () =>
    fuzz(
      orAnyBytes(CSV, Buffer.from(CSV, 'latin1'), Buffer.from(`\ufeff${CSV}`, 'utf16le')),
      300,
      decodeText,
    ));

  test('with any faults', () =>
    fuzz(orAnyBytes(CSV, `sep=;\n${CSV.replaceAll(',', ';')}`, `sep=,\n${CSV}`), 150, read));

  test('with any separator that it names', () =>
    fuzz(anyText, 100, (text) => read(`sep=${text.slice(0, 1)}\n${CSV}`)));

  test('with any cell, of any kind', () =>
    fuzz(
      fc.oneof(anyText, mutationsOf(...ROWS.flatMap((row) => row.split(','))).map(String)),
      500,
      (text) => {
        const cell = text.replaceAll('\0', '').toWellFormed();
        return Object.values(fields).map((one) => columnReader(one, [cell], ',', {} as never).read(cell));
      },
    ));

  test.each(longRuns(30_000))('with long cells (%#)', (run) =>
    outcomeOf(() =>
      read(
        `${KINDS.join()},"${run}"\n${KINDS.map((kind) => ROWS[0]!.replace(/.*/, KINDS.map((one) => (one === kind ? `"${run}"` : '')).join())).join('\n')}`,
      ),
    ),
  );

  test.each([
    ['lines without end', `${'\n'.repeat(10_000_000)}x`, 'more than 2,000,000 lines'],
    ['empty rows', `${',\n'.repeat(limits.importRows + 100)}x`, 'more than 200,000 empty rows'],
    ['separators', `${','.repeat(10_000_000)}x`, 'at most 200,000 characters'],
    ['one cell', 'x'.repeat(10_000_000), 'too long'],
    ['too many rows', '1,\n'.repeat(limits.importRows + 1), 'more than 200,000 rows'],
  ])('is refused for %s', async (_name, rest, words) => {
    expect(await outcomeOf(() => read(`text,code\n${rest}`))).toEqual(expect.stringContaining(words));
  });

  test('of invoices', () =>
    fuzz(
      orAnyBytes(
        'Invoice no,Date,WO no,Qty,Price,GST\nA/1,25/04/2026,WO-1,2,10.00,1.80\nA/1,25/04/2026,WO-1,1,5,0.45\nB,1 May 26,WO-2,1,,',
      ),
      100,
      (bytes) => readCsvBatch('INVOICE', { file_import: fileOf(bytes, 'a.csv') }),
    ));
});

describe('a workbook', () => {
  let parts: Record<string, Uint8Array>;
  beforeAll(async () => void (parts = unzipSync(await bytesOf(await cobieFile()))));
  const read = (bytes: Buffer) => readWorkbook(fileOf(bytes, 'a.xlsx'), sheetNames);

  test('with any faults in its zip', () =>
    fuzz(
      fc.oneof(
        { weight: 5, arbitrary: orAnyBytes(zipOf(parts), zipOf(parts, 0)) },
        fc.constant(zipOf(parts)),
      ),
      60,
      read,
    ));

  test('of COBie, with any faults in a part', () => {
    const changed = fc
      .constantFrom(...Object.keys(parts).filter((name) => /workbook|Strings|styles|sheet[57]/.test(name)))
      .chain((name) => mutationsOf(Buffer.from(parts[name]!)).map((bytes) => ({ [name]: bytes })));
    return fuzz(changed, 60, async (part) => {
      const { Type, Job } = await read(zipOf({ ...parts, ...part }, 0));
      return [...Type, ...Job].map((row) => [
        nameIn(row),
        spanIn(row, 'Frequency', 'FrequencyUnit'),
        referredTo(row, 'TypeName', (name) => Type.find((type) => type.cell('Name') === name)),
      ]);
    });
  });
});

describe('a zip file', () => {
  const FILES = {
    'WO-1/a b.txt': strToU8('one '.repeat(50)),
    'contents.csv': strToU8('File name,WO number\na b.txt,WO-1'),
  };
  const zips = orAnyBytes(zipOf(FILES), zipOf(FILES, 0));

  test.each(['WO Attachments', 'WO Attachments (Read Content File)'])('of %s', (type) =>
    fuzz(zips, 150, (bytes) => readAttachments(type as never, fileOf(bytes, 'a.zip'))),
  );

  test('of a release', () => fuzz(zips, 200, (bytes) => unzipBuild(bytes).size));

  test("with any text for a release's description", async () => {
    for (const bytes of fc.sample(
      orAnyBytes('{"name":"mfe-a","version":"1.0.0","files":{},"pages":[{"paths":["/a"]}]}'),
      { seed: 1, numRuns: 100 },
    ))
      await outcomeOf(() => parseBuild(bytes));
  });
});

describe('XML', () => {
  const read = (content: Uint8Array | string) => readXml(fileOf(content, 'a.xml'));

  test('of a bank statement', async () => {
    const entries = [
      { date: '2026-04-14', amount: '-12.50', text: 'PV-2026-00001' },
      { date: '2026-04-15', amount: '3.00', text: 'Refund' },
    ];
    const plain = await statementFile('101', 'S1', '2026-04-15', '100.00', entries).text();
    const split = plain.replaceAll('<TxDtls>', '<TxDtls><Amt>1.00</Amt></TxDtls><TxDtls><Amt>2.00</Amt>');
    await fuzz(orAnyBytes(plain, split), 300, async (bytes) => readCamt(await read(bytes)));
  });

  test('of an e-invoice', async () => {
    const invoice = {
      number: 'A-1',
      order: 'WO-2026-00001',
      lines: [
        [
          '2',
          '20.00',
          `${byCode('E-1')}<cac:ClassifiedTaxCategory><cbc:Percent>9</cbc:Percent></cac:ClassifiedTaxCategory>`,
        ],
        ['1.5', '5.00', '<cbc:Name>Lamp</cbc:Name>', byOrderLine(2)],
      ],
      totals: ['26.00', '2.34', '28.34'],
      more: '<cac:AllowanceCharge><cbc:ChargeIndicator>true</cbc:ChargeIndicator><cbc:Amount>1.00</cbc:Amount></cac:AllowanceCharge>',
    } satisfies Parameters<typeof eInvoiceFile>[0];
    const good = await Promise.all(
      [invoice, { ...invoice, credits: 'A-0' }].map((one) => eInvoiceFile(one).text()),
    );
    const dealings = {
      name: 'Brightline',
      uen: 'DEMO00011X',
      client_name: 'Town',
      client_uen: null,
    } as Dealings;
    await fuzz(orAnyBytes(...good), 300, (bytes) => readEInvoice(fileOf(bytes, 'a.xml'), dealings));
  });

  test.each(longRuns(100_000))('with long runs (%#)', async (run) => {
    for (const xml of [
      `<a>${run}</a>`,
      `<a b="${run}"/>`,
      `<a ${run}/>`,
      `<a b${run.slice(1)}="c"/>`,
      `<a${run}/>`,
      `<?xml ${run}?><a/>`,
    ])
      await outcomeOf(() => read(xml));
  });

  test.each([
    ['entities', '<!DOCTYPE a [<!ENTITY b "cc"><!ENTITY d "&b;&b;">]><a>&d;</a>', 'entities'],
    ['depth', `${'<a>'.repeat(10_000)}${'</a>'.repeat(10_000)}`, 'nested more than 40'],
    ['elements', `<a>${'<b/>'.repeat(5_000_000)}</a>`, 'more than 500,000'],
    [
      'attributes',
      `<a ${Array.from({ length: limits.xmlNodes + 1 }, (_, at) => `b${at}=""`).join(' ')}/>`,
      'more than 500,000',
    ],
  ])('is refused for its %s', async (_name, xml, words) => {
    expect(await outcomeOf(() => read(xml))).toEqual(expect.stringContaining(words));
  });
});

describe('the bank', () => {
  test('sends any result file', async () => {
    const payment = (at: number) =>
      `2${''.padEnd(188, 'A')}${String(at * 1234).padStart(18, '0')}PV-${at}`.padEnd(615);
    const sent = ['1UGBI150401'.padEnd(615, '1'), payment(1), payment(2)].join('\r\n');
    const good = await bytesOf(resultFileFor(sent, { 'PV-2': { fate: 'Rejected', code: '1160' } }));
    await fuzz(orAnyBytes(good), 400, (bytes) => readResultFile(bytes.toString('latin1')));
  });

  test('writes anything about a payment', () =>
    fuzz(mutationsOf('PAID PV 2026 00001/pv-2026-00002').map(String), 200, (text) => numbersIn(text, 'PV')));

  test('can read any PayNow code field by field', () => {
    const terms = fc.record({
      uen: fc.stringMatching(/^[A-Z0-9]{9,10}$/),
      payee_name: fc.string({ minLength: 1, maxLength: 25 }),
      reference: fc.string({ minLength: 1, maxLength: 25 }),
      amount: fc.option(fc.stringMatching(/^[1-9]\d{0,9}(\.\d{1,2})?$/)),
      expiry_date: fc.option(fc.constant('2026-04-25')),
    });
    function fieldsIn(text: string): Record<string, string> {
      const end = 4 + Number(text.slice(2, 4));
      return text ? { [text.slice(0, 2)]: text.slice(4, end), ...fieldsIn(text.slice(end)) } : {};
    }
    return fuzz(terms, 100, (given) => {
      const payload = payNowPayload(given);
      const fields = fieldsIn(payload);
      expect([fieldsIn(fields[26]!)['02'], fields[59], fieldsIn(fields[62]!)['01'], fields[63]]).toEqual([
        given.uen,
        given.payee_name,
        given.reference,
        crcOf(payload.slice(0, -4)),
      ]);
    });
  });
});

describe('a mail', () => {
  const HTML =
    '<p style="color: rgb(1, 2, 3)">Leak <a href="https://a.test">here</a><img src="cid:p" alt="Tap"></p>';
  const MAIL = [
    ...['From: =?utf-8?B?5qW8?= <a@b.test>', 'To: Desk: c@d.test, e@f.test;', 'Subject: Re: CS-2026-00001'],
    ...['Date: Wed, 15 Apr 2026 10:00:00 +0800', 'Message-ID: <1@b.test>', 'In-Reply-To: <2@d.test>'],
    ...['References: <3@d.test> <2@d.test>', 'Content-Type: multipart/mixed; boundary="b"', '', '--b'],
    ...['Content-Type: text/html; charset=utf-8', '', HTML, '--b', 'Content-Type: image/png; name="p.png"'],
    ...['Content-ID: <p>', 'Content-Transfer-Encoding: base64', '', 'AAAA', '--b--'],
  ].join('\r\n');

  test('with any faults gives what threads it, or is no mail', () =>
    fuzz(orAnyBytes(MAIL, MAIL.replace('a@b.test', 'mailer-daemon@b.test')), 100, async (bytes) => {
      const mail = await parseEmail(bytes);
      return mail && [mail, preview(mail.text), replySubject(mail.subject)];
    }));

  test('with any HTML keeps nothing that runs', () =>
    fuzz(
      mutationsOf(`${HTML}<script>a()</script><img src="x" onerror="a()"><a href="javascript:a()">b</a>`),
      150,
      (bytes) => {
        expect(sanitise(String(bytes), () => '/p').html).not.toMatch(
          /<script|<\w+( [\w-]+(="[^"]*")?)* (onerror|href="(javascript:|(?!\s*[a-z]+:)))/i,
        );
      },
    ));

  test.each(longRuns(100_000))('with long runs (%#)', (run) =>
    outcomeOf(async () => [
      await parseEmail(
        Buffer.from(
          `From: mailer-daemon@b.test\r\nReferences: ${run.replaceAll('\n', ' ')}\r\n\r\nMessage-ID: ${run}`,
        ),
      ),
      preview(`From: ${run}`),
      sanitise(`<a href="${run}" style="color:${run}!">`, () => undefined),
    ]),
  );
});

test('any recurrence that the form takes gives dates in order, within its period', () => {
  const rules = fc.record({
    pattern: fc.constantFrom('Interval', 'Weekdays', 'Nth weekday'),
    every: fc.constantFrom(1, 2, 13, 999),
    unit: fc.constantFrom('day', 'week', 'month', 'year'),
    weekdays: fc.array(fc.integer({ min: 1, max: 7 }), { maxLength: 7 }),
    nth: fc.integer({ min: 1, max: 5 }),
    non_working_day: fc.constantFrom('Keep', 'Next working day', 'Previous working day'),
  });
  const starts = fc.constantFrom('1900-01-01', '2024-02-29', '2026-01-31', '2199-12-31');
  return fuzz(fc.tuple(rules, starts, fc.nat(100), fc.boolean()), 100, ([given, start, days, isOpen]) => {
    const [rule, end] = [recurrenceInput.parse(given), addDays(start, days)];
    const dates = occurrences(rule, start, end, () => isOpen).map(({ occurrence_date }) => occurrence_date);
    expect(dates).toEqual([...new Set(dates)].filter((date) => date >= start && date <= end).sort());
    return describeRule(rule);
  });
});

test.each(longRuns(100_000))("a form's field judges a long run (%#)", (run) =>
  outcomeOf(() =>
    [
      field.phone,
      field.email,
      field.nodeName,
      field.timeZone,
      field.webAddress,
      field.instant,
      field.money,
    ].map((rule) => rule.safeParse(run)),
  ),
);
