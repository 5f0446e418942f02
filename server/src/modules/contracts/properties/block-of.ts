import { type RawBuilder, sql } from 'kysely';

/** The id of the block or building that a location is, or lies in. */
export const blockOf = (propertyId: RawBuilder<unknown> | number): RawBuilder<number | null> => sql<
  number | null
>`(
  select above.id from properties own join properties above on above.id = any(key_ids(own.lft))
  where own.id = ${propertyId} and above.type in ('Block', 'Building', 'Car Park') order by length(above.lft) desc limit 1
)`;
