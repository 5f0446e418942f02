import { limits } from '@precinct/shared-api';
import ExcelJS from 'exceljs';
import { strToU8, zipSync } from 'fflate';
import { readWorkbook } from './read-workbook';

async function read(content: Uint8Array, ...headers: string[]) {
  const { Type } = await readWorkbook(new File([content as BlobPart], 'a.xlsx'), ['Type']);
  return Type.map(({ line, cell }) => [line, ...headers.map(cell)]);
}

/** As programs other than Excel write it: with prefixes, and perhaps without the cells' addresses. */
function workbookOf(rows: string, strings = '') {
  const parts = {
    'xl/workbook.xml': '<x:workbook><x:sheets><x:sheet name="Type" r:id="a"/></x:sheets></x:workbook>',
    'xl/_rels/workbook.xml.rels': '<Relationships><Relationship Id="a" Target="/xl/s.xml"/></Relationships>',
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/s.xml': `<x:worksheet><x:sheetData>${rows}</x:sheetData></x:worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), {
    level: 0,
  });
}

const inline = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
const HEADER = `<row>${inline('Name')}</row>`;

test.each([false, true])('reads every kind of cell, with days counted from 1904: %s', async (date1904) => {
  const values: [ExcelJS.CellValue, string | undefined][] = [
    ['Fan & <duct> 楼', 'Fan & <duct> 楼'],
    [1.5, '1.5'],
    [true, 'true'],
    [new Date('2026-04-25T14:30:00Z'), '2026-04-25T14:30:00'],
    [{ richText: [{ text: 'Fan ' }, { text: 'A', font: { bold: true } }] }, 'Fan A'],
    [{ text: 'Maker', hyperlink: 'https://fans.test' }, 'Maker'],
    [{ formula: 'A2', result: 'Fan' }, 'Fan'],
    [{ error: '#REF!' }, undefined],
    ['N/A', undefined],
  ];
  const workbook = new ExcelJS.Workbook();
  workbook.properties.date1904 = date1904;
  workbook
    .addWorksheet('type')
    .addRows([['Name', null, 'Some Value'], ...values.map(([value]) => ['A', 'x', value])]);
  expect(await read(new Uint8Array(await workbook.xlsx.writeBuffer()), 'somevalue')).toEqual(
    values.map(([, text], at) => [at + 2, text]),
  );
});

test('reads inline text, leaves out how a text is pronounced, and costs nothing for the rows between', async () => {
  const rows = `${HEADER}<row>${inline('One_x000A_two')}</row><row r="1048576"><c r="A1048576" t="s"><v>0</v></c></row>`;
  expect(await read(workbookOf(rows, '<si><t>楼</t><rPh><t>lou</t></rPh></si>'), 'Name')).toEqual([
    [2, 'One\ntwo'],
    [1_048_576, '楼'],
  ]);
});

test.each([
  ['more than 200 columns', () => workbookOf(`<row>${inline('a').repeat(limits.importColumns + 1)}</row>`)],
  [
    'more than 200,000 rows',
    () => workbookOf(HEADER + '<row><c><v>1</v></c></row>'.repeat(limits.importRows + 1)),
  ],
  [
    'larger than 150 MB',
    () =>
      workbookOf(
        HEADER + '<row><c t="s"><v>0</v></c></row>'.repeat(5_000),
        `<si><t>${'x'.repeat(32_000)}</t></si>`,
      ),
  ],
  ['damaged', () => workbookOf(`${HEADER}<row r="4000000000">${inline('a')}</row>`)],
])('refuses with "%s"', async (words, workbook) => {
  await expect(read(workbook())).rejects.toThrow(words);
});
