import { readTable } from './read-table';

async function read(text: string | Buffer) {
  const { headers, rows } = await readTable(Buffer.from(text), (header) => /^(code|name)$/i.test(header));
  return [headers, ...rows.map(({ line, cells }) => [line, ...cells])];
}

test.each([
  ['separators in quotes', 'code,name\n1,"a, b; c"', [[2, '1', 'a, b; c']]],
  ['doubled quotes', 'code,name\n1,"the ""big"" one"', [[2, '1', 'the "big" one']]],
  [
    'an inch mark',
    'code,name\n1,6" pipe\n2,8" pipe',
    [
      [2, '1', '6" pipe'],
      [3, '2', '8" pipe'],
    ],
  ],
  [
    'line breaks in a cell',
    'code,name\r\n1,"a\r\n\r\nb"\r\n2,c',
    [
      [2, '1', 'a\r\n\r\nb'],
      [5, '2', 'c'],
    ],
  ],
  [
    'mixed line ends',
    'code,name\r1,a\n2,b\r\n',
    [
      [2, '1', 'a'],
      [3, '2', 'b'],
    ],
  ],
  [
    'empty cells',
    'code,name\n1,\n"",b',
    [
      [2, '1', ''],
      [3, '', 'b'],
    ],
  ],
  ['a space before a quote', 'code, name\n1, "a, b"', [[2, '1', 'a, b']]],
  [
    'blank and title rows',
    'Name\n\ncode,name\n,\n1,a\n2,b',
    [
      [5, '1', 'a'],
      [6, '2', 'b'],
    ],
  ],
  ["Excel's separator hint", 'sep=;\ncode;name\n1;a,b,c', [[3, '1', 'a,b,c']]],
  [
    'semicolons with commas in the text',
    'code;name\n1;a,b,c\n2;d,e,f',
    [
      [2, '1', 'a,b,c'],
      [3, '2', 'd,e,f'],
    ],
  ],
  [
    'a header repeated on each page',
    'code,name\n1,a\ncode,name\n2,b',
    [
      [2, '1', 'a'],
      [4, '2', 'b'],
    ],
  ],
  ['a million empty rows at the end', `code,name\n1,\n${',\r\n'.repeat(1_048_574)}`, [[2, '1', '']]],
  ['Ctrl-Z at the end', 'code,name\n1,a\n\x1a', [[2, '1', 'a']]],
])('reads %s, with true line numbers', async (_form, text, rows) => {
  expect(await read(text)).toEqual([['code', 'name'], ...rows]);
});

test('a single column is not split at a separator that its header lacks', async () => {
  expect(await read('name\nNorth; east\nSouth; west')).toEqual([
    ['name'],
    [2, 'North; east'],
    [3, 'South; west'],
  ]);
});

test.each([
  ['an open quote', 'code,name\n1,a\n2,"b\n3,c', 'Line 3 opens a quotation mark'],
  ['blank lines only', '\n\n', 'The file is empty'],
  ['a binary file', Buffer.from([1, 0, 0, 2, 3, 0, 0, 4]), 'not a text file'],
  ['mixed encodings', Buffer.from('\xef\xbb\xbfname\nCaf\xe9', 'latin1'), 'mixes UTF-8'],
  ['too many columns', Array.from({ length: 201 }, (_, at) => `c${at}`).join(), 'more than 200 columns'],
])('refuses %s', async (_form, text, words) => {
  await expect(read(text)).rejects.toThrow(words);
});

test('a character or a quoted cell may straddle the pieces that a long file is read in', async () => {
  const rows = Array.from({ length: 9_000 }, (_, at) => [String(at), '大牌\r\n"é"']);
  const text = ['code,name', ...rows.map(([code]) => `${code},"大牌\r\n""é"""`)].join('\r\n');
  expect((await read(text)).slice(1)).toEqual(rows.map((cells, at) => [2 + 2 * at, ...cells]));
});
