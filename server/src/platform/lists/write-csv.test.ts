import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { cleanCell } from '../imports/import-field';
import { readTable } from '../imports/read-table';
import { csvStream } from './write-csv';

const columns = ['Code', 'Name'].map((label) => ({ key: label, label, kind: 'text' as const }));

async function writeAndRead(rows: [string, string][]) {
  async function* batches() {
    yield rows.map(([Code, Name]) => ({ Code, Name, time_zone: 'UTC' }));
  }
  const table = await readTable(
    await buffer(csvStream(columns, batches())),
    (header) => header === 'Code' || header === 'Name',
  );
  return table.rows.map(({ cells }) => cells);
}

/** As the API stores text: trimmed, and not blank. */
const cell = fc
  .string({ unit: fc.constantFrom(...`a07 ,;|\t\n"'=+-@é电`), maxLength: 6 })
  .map((text) => text.trim())
  .filter(Boolean);

test('any text comes back from an export as it was, and none is written as a formula', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell), { maxLength: 4 }), async (rows) => {
      const read = await writeAndRead(rows);
      expect(read.flat().filter((text) => /^\s*[=+\-@]/.test(text))).toEqual([]);
      expect(read.map((cells) => cells.map(cleanCell))).toEqual(rows);
    }),
    { seed: 7, numRuns: 500, examples: [[[["'007", '="007"']]], [[["''7", "'=1"]]]] },
  );
});
