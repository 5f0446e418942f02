import { equals, filterTypes } from '@precinct/shared-api';
import fc from 'fast-check';
import { liftsApi } from '../../testing/lifts';
import { changeView, defaultView, PAGE_SIZES, type ViewChange } from './list-view';
import { listAddress, viewFromQuery, viewToQuery } from './view-address';

const { columns } = liftsApi.list;
const read = (query: string | Record<string, string>) => viewFromQuery(new URLSearchParams(query), columns);

test('any view that a user can reach survives its address', () => {
  const scalar = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string(), fc.integer(), fc.boolean());
  const change = fc.oneof(
    fc.record({ type: fc.constant('page'), page: fc.integer({ min: 1, max: 999_999 }) }),
    fc.record({ type: fc.constant('limit'), limit: fc.constantFrom(...PAGE_SIZES) }),
    fc.record({ type: fc.constant('sort'), column: fc.constantFrom('code', 'cost') }),
    fc.record({
      type: fc.constant('filter'),
      column: fc.constantFrom('code', 'cost', 'custom_fields.colour'),
      condition: fc.record({
        type: fc.constantFrom(...filterTypes),
        function: fc.constantFrom('ilike', '=', '>=', 'between'),
        value: fc.oneof(scalar, fc.array(fc.option(scalar), { maxLength: 3 })),
      }),
    }),
  );
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const view = (changes as ViewChange[]).reduce(changeView, defaultView);
      expect(read(viewToQuery(view).toString())).toEqual(view);
    }),
    { seed: 20260331, numRuns: 200 },
  );
});

test('the default view adds nothing to the address', () => {
  expect(viewToQuery(defaultView).toString()).toBe('');
});

test.each([
  'client_contract_id',
  'contract_id',
  'contract_term_id',
  'work_item_id',
  'work_item_type',
  'folder_id',
])('a filter on the contextual column %s is never kept', (key) => {
  const query = viewToQuery({ ...defaultView, filter: { [key]: equals(1), code: equals('L1') } });
  expect(viewFromQuery(query, { ...columns, [key]: { kind: 'id' } }).filter).toEqual({ code: equals('L1') });
});

test.each([
  'page=0',
  'page=-1',
  'page=1.5',
  'page=99999999999',
  'limit=7',
  'limit=-1',
  'sort=gone:asc',
  'sort=constructor',
  'filter={',
  'filter=null',
  'filter=[1]',
  'filter={"gone":{"type":"null"}}',
  'filter={"__proto__":{"type":"null"}}',
  'filter={"code":{"type":"odd","value":1}}',
  'filter={"code":{"type":"text","value":""}}',
])('the junk address %s gives the default view', (query) => {
  expect(read(query)).toEqual(defaultView);
});

test('junk does not take the good parts of an address with it', () => {
  const filter = JSON.stringify({ code: equals('L1'), cost: 5 });
  expect(read({ filter, page: 'x', limit: '25' })).toEqual({
    ...defaultView,
    limit: 25,
    filter: { code: equals('L1') },
  });
});

test('a link names its filter even when it is empty, so that it beats the remembered one', () => {
  expect(listAddress('/lifts', {})).toBe('/lifts?filter=%7B%7D');
});
