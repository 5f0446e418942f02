import { abbreviations } from '@precinct/shared-api';
import type { AuditEntry } from '@precinct/shared-api/platform';
import { type RawBuilder, sql } from 'kysely';
import type { Schema, TableFacts } from '../db/read-schema';
import { installationZone } from '../settings/installation-settings';

// SQL over `audit_entries as entry` that puts an entry into words.

const byTable = <Value>(schema: Schema, valueOf: (facts: TableFacts) => Value): RawBuilder<unknown> =>
  sql`${JSON.stringify(Object.fromEntries(Object.entries(schema).map(([table, facts]) => [table, facts && valueOf(facts)])))}::jsonb`;

/** What a record was called when the entry was written. The trail knows this of deleted records too. */
function nameAtTheTime(
  schema: Schema,
  table: RawBuilder<unknown>,
  id: RawBuilder<unknown>,
): RawBuilder<string | null> {
  return sql`coalesce((
    select record_name from audit_entries named
    where named.table_name = ${table} and named.record_id = ${id} and named.id <= entry.id and record_name is not null
    order by named.id desc limit 1
  ), name_now(${table}, ${byTable(schema, ({ nameColumn, isNumbered }) => (isNumbered ? nameColumn : undefined))} ->> ${table}, ${id}))`;
}

export const recordTypeOf = (schema: Schema): RawBuilder<string> =>
  sql`coalesce(${byTable(schema, ({ label }) => label)} ->> entry.table_name, entry.table_name) collate natural_order`;

export const recordNameOf = (schema: Schema): RawBuilder<string | null> => sql`case
  when entry.owner_id is null or (entry.owner_table = 'contracts' and entry.record_name is not null)
    then coalesce(entry.record_name, ${nameAtTheTime(schema, sql`entry.table_name`, sql`entry.record_id`)}, 'No. ' || entry.record_id)
  else concat_ws(' › ', coalesce(${nameAtTheTime(schema, sql`entry.owner_table`, sql`entry.owner_id`)}, 'No. ' || entry.owner_id), entry.record_name)
end`;

function valueIn(schema: Schema, side: 'before' | 'after'): RawBuilder<string | null> {
  const [json, text] = [
    sql`(${sql.id('entry', side)} -> keys.key)`,
    sql`(${sql.id('entry', side)} ->> keys.key)`,
  ];
  return sql`case jsonb_typeof(${json})
    when 'boolean' then case when ${json}::boolean then 'Yes' else 'No' end
    when 'array' then (select string_agg(coalesce(item ->> 'message', item #>> '{}'), ', ') from jsonb_array_elements(${json}) item)
    when 'object' then (select string_agg(replace(part.key, '_', ' ') || ' ' || part.value, ', ') from jsonb_each_text(${json}) part)
    when 'number' then coalesce(case when meaning is not null then ${nameAtTheTime(schema, sql`meaning`, sql`${text}::int`)} end, ${text})
    when 'string' then case when meaning = 'instant'
      then to_char(${text}::timestamptz at time zone ${installationZone}, 'DD-Mon-YYYY HH24:MI')
      when meaning = 'date' then to_char(${text}::date, 'DD-Mon-YYYY') else ${text} end
  end`;
}

const KEY_IN_WORDS = sql`(
  select string_agg(case
    when word = 'mfa' then '2FA' when word in (${sql.join(abbreviations.map((word) => sql.lit(word)))}) then upper(word) else word
  end, ' ' order by at)
  from unnest(string_to_array(regexp_replace(key, '^is_|_id$', '', 'g'), '_')) with ordinality as part(word, at)
)`;

/** Rows of `field`, `before` and `after`. */
function changeRows(schema: Schema): RawBuilder<unknown> {
  const meanings = byTable(schema, ({ references, instants, dates }) => ({
    ...references,
    ...Object.fromEntries(instants.map((column) => [column, 'instant'])),
    ...Object.fromEntries(dates.map((column) => [column, 'date'])),
  }));
  return sql`(
    select upper(left(words, 1)) || substr(words, 2) as field, ${valueIn(schema, 'before')} as before, ${valueIn(schema, 'after')} as after
    from (
      select key, case key when 'last_id' then entry.table_name else ${meanings} -> entry.table_name ->> key end as meaning,
        case key when 'ip' then 'IP address' else ${KEY_IN_WORDS} end as words
      from jsonb_object_keys(coalesce(entry.before, '{}') || coalesce(entry.after, '{}')) key
      where key not in ('id', 'lft', 'labels', 'attachable_id', 'attachable_type', 'work_item_id', 'work_item_type')
        and (entry.table_name, key) <> ('default_columns', 'settings')
    ) keys
    order by 1
  ) changes where before is not null or after is not null`;
}

export const changesOf = (schema: Schema): RawBuilder<AuditEntry['changes']> =>
  sql`(select coalesce(jsonb_agg(changes), '[]') from ${changeRows(schema)})`;

export const summaryOf = (schema: Schema): RawBuilder<string | null> => sql`(
  select string_agg(field || ': ' || case
    when entry.before is null then after
    when entry.after is null then before
    else coalesce(before, '(none)') || ' → ' || coalesce(after, '(none)')
  end, '; ')
  from ${changeRows(schema)}
)`;
