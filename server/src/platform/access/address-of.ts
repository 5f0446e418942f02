import { type RawBuilder, sql } from 'kysely';

/** A company's or a user's address for a purpose, in one line. If none is marked for it, their first will do. */
export function addressOf(
  owner: 'organization_id' | 'user_id',
  idColumn: string,
  purpose: 'is_mailing' | 'is_billing',
): RawBuilder<string | null> {
  return sql`(
    select concat_ws(', ', address_line, nullif(concat_ws(' ', country, postal_code), ''))
    from addresses where ${sql.id('addresses', owner)} = ${sql.ref(idColumn)}
    order by ${sql.id(purpose)} desc, addresses.id limit 1
  )`;
}
