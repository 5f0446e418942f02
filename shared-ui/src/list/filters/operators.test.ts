import type { Condition } from '@precinct/shared-api';
import type { Column } from '../columns/list-columns';
import { describeCondition, operatorsOf } from './operators';

const columnOf = (kind: string, changes = {}) => ({ kind, origin: 'server', ...changes }) as Column;

test.each([
  ['text', 'server', 'text', 'ilike'],
  ['number', 'server', 'number', '='],
  ['money', 'server', 'number', '>='],
  ['percent', 'server', 'percent', '='],
  ['date', 'server', 'date', '>='],
  ['instant', 'server', 'date', '>='],
  ['choice', 'server', 'collection', '='],
  ['boolean', 'server', 'boolean', '='],
  ['text', 'custom-field', 'json_text', 'ilike'],
  ['date', 'custom-field', 'json_date', '>='],
  ['choice', 'custom-field', 'json_collection', '='],
])('a %s column (%s) filters by %s %s at first', (kind, origin, type, name) => {
  expect(operatorsOf(columnOf(kind, { origin }))[0]).toMatchObject({ type, function: name });
});

test('only a column that may be empty offers the tests for it', () => {
  const types = (nullable: boolean) => operatorsOf(columnOf('text', { nullable })).map(({ type }) => type);
  expect(types(false)).toEqual(['text', 'equal']);
  expect(types(true)).toEqual(['text', 'equal', 'null', 'not-null']);
});

test.each<[string, Condition, string]>([
  [
    'money',
    { type: 'number', function: 'between', value: ['100', '1250.5'] },
    'between $100.00 and $1,250.50',
  ],
  ['money', { type: 'number', function: 'between', value: [null, '5'] }, 'between any and $5.00'],
  ['instant', { type: 'date', function: 'before', value: '2026-04-01' }, 'on or before 01-Apr-2026'],
  ['date', { type: 'date', function: 'after', value: '2026-04-01' }, 'on or after 01-Apr-2026'],
  ['choice', { type: 'collection', value: ['Open', 'Closed'] }, 'is Open or Closed'],
  ['boolean', { type: 'boolean', value: false }, 'is No'],
  ['text', { type: 'not-null' }, 'is not empty'],
  ['money', { type: 'number', function: '>=', value: 'junk' }, 'at least junk'],
])('on %s, %j reads "%s"', (kind, condition, words) => {
  expect(describeCondition(columnOf(kind, { nullable: true }), condition)).toBe(words);
});
