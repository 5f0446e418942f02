import { type ColumnKind, type Condition, field, type Filter, hasValue } from '@precinct/shared-api';
import { type RawBuilder, sql } from 'kysely';
import { refuse } from '../errors';
import type { Columns, FilterZone } from './filter-zone';
import { escapeLike, matchesText } from './match-text';

type Sql = RawBuilder<unknown>;
type Value = string | number | boolean;

/** What a condition is applied to. */
interface Target {
  name: string;
  kind: ColumnKind;
  value: Sql;
  zone: FilterZone;
}

const OPERATORS: Record<string, string> = {
  after: '>=',
  before: '<=',
  '=': '=',
  '>=': '>=',
  '<=': '<=',
  '>': '>',
  '<': '<',
};
const NUMERIC_KINDS: ColumnKind[] = ['id', 'number', 'money', 'percent'];

const badFilter = ({ name }: Pick<Target, 'name'>, reason: string): never =>
  refuse(`The filter on ${name} ${reason}`, 'filter');

function literal(target: Pick<Target, 'name' | 'kind'>, value: Value): Sql {
  const text = String(value).trim();
  if (target.kind === 'id')
    return /^\d{1,15}$/.test(text) ? sql`${text}::int8` : badFilter(target, 'needs an id');
  if (NUMERIC_KINDS.includes(target.kind)) {
    return /^-?\d{1,20}(\.\d{1,10})?$/.test(text)
      ? sql`${text}::numeric`
      : badFilter(target, 'needs a number');
  }
  if (target.kind === 'date' || target.kind === 'instant') {
    return field.date.safeParse(text).success
      ? sql`${sql.lit(text)}::date`
      : badFilter(target, 'needs a date as YYYY-MM-DD');
  }
  if (target.kind !== 'boolean') return sql`${String(value)}`;
  return /^(true|false|1|0)$/.test(text)
    ? sql`${text === 'true' || text === '1'}`
    : badFilter(target, 'needs true or false');
}

export const dayOf = (instant: Sql, zone: FilterZone): Sql => sql`(${instant} at time zone ${zone})::date`;

/** An instant is compared by its day. */
function compare({ value: column, zone, ...target }: Target, operator: string, value: Value): Sql {
  const bound = literal(target, value);
  if (target.kind !== 'instant') return sql`${column} ${sql.raw(operator)} ${bound}`;
  const midnight = (days: number): Sql =>
    sql`((${bound} + ${sql.lit(days)})::timestamp at time zone ${typeof zone === 'string' ? zone : 'UTC'})`;
  // Where the day depends on each row's zone, no index knows it. Bounds that are a day too wide let one help.
  const slack = typeof zone === 'string' ? 0 : 1;
  return sql.join(
    [
      ...(operator.startsWith('<')
        ? []
        : [sql`${column} >= ${midnight((operator === '>' ? 1 : 0) - slack)}`]),
      ...(operator.startsWith('>') ? [] : [sql`${column} < ${midnight((operator === '<' ? 0 : 1) + slack)}`]),
      ...(slack ? [sql`${dayOf(column, zone)} ${sql.raw(operator)} ${bound}`] : []),
    ],
    sql` and `,
  );
}

function single(target: Target, { value }: Condition): Value {
  return Array.isArray(value) || value === null || value === undefined
    ? badFilter(target, 'needs one value')
    : value;
}

function range(target: Target, condition: Condition, fallback: string): Sql {
  if (condition.function !== 'between') {
    const operator = OPERATORS[condition.function ?? fallback] ?? badFilter(target, 'cannot use ilike');
    return compare(target, operator, single(target, condition));
  }
  if (!Array.isArray(condition.value) || condition.value.length !== 2)
    return badFilter(target, 'needs [from, to]');
  const ends = condition.value.flatMap((end, index) =>
    end === null || end === '' ? [] : [compare(target, index === 0 ? '>=' : '<=', end)],
  );
  return sql.join(ends, sql` and `);
}

function compileCondition(target: Target, condition: Condition): Sql {
  const expect = (...kinds: ColumnKind[]): void => {
    if (!kinds.includes(target.kind)) badFilter(target, `cannot be of type ${condition.type}`);
  };
  switch (condition.type) {
    case 'null':
      return sql`${target.value} is null`;
    case 'not-null':
      return sql`${target.value} is not null`;
    case 'text':
    case 'json_text': {
      const text = escapeLike(String(single(target, condition)).trim());
      return matchesText(target.value, condition.function === '=' ? text : `%${text}%`);
    }
    case 'number':
    case 'percent':
      expect(...NUMERIC_KINDS);
      return range(target, condition, target.kind === 'money' ? '>=' : '=');
    case 'date':
    case 'json_date':
      expect('date', 'instant');
      return range(target, condition, '>=');
    case 'boolean':
      expect('boolean');
      return compare(target, '=', single(target, condition));
    case 'equal':
      return compare(target, '=', single(target, condition));
    case 'collection':
    case 'json_collection': {
      const values = [condition.value].flat().filter((value) => value !== null && value !== undefined);
      if (condition.type === 'json_collection') return sql`${target.value} ?| ${values.map(String)}::text[]`;
      if (target.kind === 'instant') return badFilter(target, 'cannot be of type collection');
      return sql`${target.value} in (${sql.join(values.map((value) => literal(target, value)))})`;
    }
  }
}

/** A custom field is named `column.key`. Users typed its values, so one that is no date counts as missing. */
function customField(column: Sql, key: string, { type }: Condition): Pick<Target, 'kind' | 'value'> {
  const text = sql`(${column} ->> ${key}::text)`;
  if (type === 'json_collection') return { kind: 'text', value: sql`(${column} -> ${key}::text)` };
  return type === 'json_date'
    ? { kind: 'date', value: sql`date_or_null(${text})` }
    : { kind: 'text', value: text };
}

/** The wire filter as SQL on the alias `rows`. Only the list's declared columns can be named. */
export function compileFilter(columns: Columns, filter: Filter, zone: FilterZone): Sql {
  const conditions = Object.entries(filter).flatMap(([name, condition]) => {
    const [key = '', ...rest] = name.split('.');
    const info =
      (Object.hasOwn(columns, key) ? columns[key] : undefined) ??
      badFilter({ name }, 'names no column of this list');
    if (!condition || !hasValue(condition)) return [];
    const isCustom = info.kind === 'json';
    if (isCustom !== rest.length > 0 || (condition.type.startsWith('json_') && !isCustom)) {
      badFilter({ name }, 'must name a custom field as column.key, or a plain column without a json type');
    }
    const column = sql.ref(`rows.${key}`);
    const subject = isCustom
      ? customField(column, rest.join('.'), condition)
      : { kind: info.kind, value: column };
    return [sql`(${compileCondition({ ...subject, name: info.label ?? name, zone }, condition)})`];
  });
  return sql.join([sql`true`, ...conditions], sql` and `);
}
