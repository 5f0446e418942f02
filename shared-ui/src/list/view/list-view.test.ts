import { changeView, defaultView, type ListView, type ViewChange } from './list-view';

const contains = { type: 'text', function: 'ilike', value: 'a' } as const;
const view: ListView = { ...defaultView, page: 3, filter: { code: contains, maker: contains } };

test('turning the page changes nothing else', () => {
  expect(changeView(view, { type: 'page', page: 4 })).toEqual({ ...view, page: 4 });
});

test.each<[ViewChange, Partial<ListView>]>([
  [{ type: 'limit', limit: 25 }, { limit: 25 }],
  [{ type: 'sort', column: 'code' }, { sort: { column: 'code', direction: 'asc' } }],
  [{ type: 'clear-filters' }, { filter: {} }],
  [
    { type: 'filter', column: 'code', condition: { type: 'null' } },
    { filter: { code: { type: 'null' }, maker: contains } },
  ],
])('%j returns to the first page', (change, expected) => {
  expect(changeView(view, change)).toEqual({ ...view, ...expected, page: 1 });
});

test('a sort goes ascending, descending, off; another column starts ascending', () => {
  const after = (...columns: string[]) =>
    columns.reduce((one, column) => changeView(one, { type: 'sort', column }), view).sort;
  expect(after('code', 'code')).toEqual({ column: 'code', direction: 'desc' });
  expect(after('code', 'code', 'code')).toBeNull();
  expect(after('code', 'code', 'cost')).toEqual({ column: 'cost', direction: 'asc' });
});

test.each([
  [undefined, false],
  ['', false],
  [[], false],
  [[null, null], false],
  [0, true],
  [false, true],
  [[null, '5'], true],
])('a filter with the value %j is kept: %s', (value, isKept) => {
  const { filter } = changeView(view, {
    type: 'filter',
    column: 'code',
    condition: { type: 'equal', value },
  });
  expect('code' in filter).toBe(isKept);
});
