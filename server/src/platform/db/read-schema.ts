import { sql } from 'kysely';
import { groupBy } from '../group-by';
import type { Db } from './tables';

export interface TableFacts {
  /** What users call its rows. */
  label: string;
  /** The column whose value names a row. */
  nameColumn: string | undefined;
  /** Its rows have an `id`. */
  isNumbered: boolean;
  /** The table that each of its id columns refers to. */
  references: Record<string, string>;
  /** The id columns of the records that a row is a part of. */
  ownerColumns: string[];
  /** The id columns that every row fills. */
  requiredColumns: string[];
  instants: string[];
  dates: string[];
  columns: string[];
}

export type Schema = Record<string, TableFacts | undefined>;

interface ColumnFacts {
  table: string;
  comment: string | null;
  column: string;
  type: string;
  target: string | null;
  cascades: boolean | null;
  required: boolean;
}

/** The first that a text column matches wins. */
const NAMING = [
  /_tag$/,
  /^(name|title)$/,
  /(?<!(phone|contact|account|unit|serial|cheque)_)number$/,
  /^(subject|email|address_line|app_version|description)$/,
  /code$/,
];

/** These are often only half of a key to another table. */
const HALF_KEYS: Record<string, string | undefined> = {
  contract_id: 'contracts',
  company_id: 'organizations',
};

function factsOf(columns: [ColumnFacts, ...ColumnFacts[]]): TableFacts {
  const texts = columns.filter(({ type }) => type === 'text' || type === 'words');
  const isContract = ({ target }: ColumnFacts): number => Number(target === 'contracts');
  const owners = columns.filter(({ cascades }) => cascades).sort((a, b) => isContract(a) - isContract(b));
  // A part's comment names its owner, which suits only a refused delete.
  const label = (owners.every(isContract) && columns[0].comment) || columns[0].table.replaceAll('_', ' ');
  return {
    label: label.charAt(0).toUpperCase() + label.slice(1),
    nameColumn: NAMING.flatMap((pattern) => texts.filter(({ column }) => pattern.test(column)))[0]?.column,
    isNumbered: columns.some(({ column }) => column === 'id'),
    references: Object.fromEntries(
      columns.flatMap(({ column, target }) => {
        const table = HALF_KEYS[column] ?? target;
        return table ? [[column, table]] : [];
      }),
    ),
    ownerColumns: owners.map(({ column }) => column),
    requiredColumns: columns.filter(({ target, required }) => target && required).map(({ column }) => column),
    columns: columns.map(({ column }) => column),
    dates: columns.filter(({ type }) => type === 'date').map(({ column }) => column),
    instants: columns.filter(({ type }) => type === 'timestamptz').map(({ column }) => column),
  };
}

/** From the catalogue, so that the audit trail describes a new table with no list kept by hand. */
export async function readSchema(db: Db): Promise<Schema> {
  const { rows } = await sql<ColumnFacts>`
    with keys as (
      select distinct on (conrelid, own_number)
        conrelid, own_number, confrelid::regclass::text as target, confdeltype = 'c' as cascades
      from pg_constraint
      cross join unnest(conkey, confkey) as pair(own_number, target_number)
      join pg_attribute on attrelid = confrelid and attnum = target_number and attname = 'id'
      where contype = 'f'
    )
    select relname::text as table, description as comment, attname::text as column, typname::text as type, target, cascades,
      attnotnull as required
    from pg_class
    join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
    join pg_type on pg_type.oid = atttypid
    left join pg_description on objoid = pg_class.oid and objsubid = 0
    left join keys on conrelid = pg_class.oid and own_number = attnum
    where relkind = 'r' and relnamespace = current_schema()::regnamespace
    order by relname, attnum
  `.execute(db);
  return Object.fromEntries(
    groupBy(rows, ({ table }) => [table]).map((columns) => [columns[0].table, factsOf(columns)]),
  );
}
