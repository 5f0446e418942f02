import type { Endpoint } from '@precinct/shared-api';
import { encodeInput } from './encode-input';

const route = (method: string, path: string) => ({ method, path }) as Endpoint;

test('a path parameter is escaped, and is not sent twice', () => {
  expect(
    encodeInput(route('PUT', '/api/codes/{code}/lines/{id}'), { code: 'A/1 ?', id: 5, name: 'x' }),
  ).toEqual({
    path: '/api/codes/A%2F1%20%3F/lines/5',
    data: { name: 'x' },
  });
});

test('a query has text as it is, the rest as JSON, and nothing for a missing value', () => {
  const input = {
    search: '007 & co',
    page: 2,
    filter: { a: { type: 'null' } },
    all: false,
    id: null,
    x: undefined,
  };
  const { params, data } = encodeInput(route('GET', '/api/codes'), input);
  expect(Object.fromEntries(params!)).toEqual({
    search: '007 & co',
    page: '2',
    filter: '{"a":{"type":"null"}}',
    all: 'false',
  });
  expect(data).toBeUndefined();
});

test('a JSON body keeps null, which clears a field, and an empty list of files', () => {
  const { data } = encodeInput(route('POST', '/api/codes'), { remark: null, files: [], name: undefined });
  expect(data).toStrictEqual({ remark: null, files: [] });
});

test('a file makes the body multipart, with one part for each file', () => {
  const files = [new File(['a'], 'a.png'), new File(['b'], 'b.png')];
  const input = { id: 3, status: 'Completed', titles: ['A', 'B'], remark: null, files };
  const { path, data } = encodeInput(route('POST', '/api/orders/{id}'), input);
  expect(path).toBe('/api/orders/3');
  expect([...(data as FormData)].map(([name, value]) => [name, (value as File).name ?? value])).toEqual([
    ['status', 'Completed'],
    ['titles', '["A","B"]'],
    ['files', 'a.png'],
    ['files', 'b.png'],
  ]);
});
