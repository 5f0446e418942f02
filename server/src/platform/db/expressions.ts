import { wallClock } from '@precinct/shared-api';
import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { DateTime } from 'luxon';
import type { SystemContext } from '../context';
import { refuse } from '../errors';

/** The column has the value, if one is given. */
export function given(column: string, value: string | number | boolean | undefined): Expression<SqlBool> {
  return value === undefined ? sql<boolean>`true` : sql<boolean>`${sql.ref(column)} = ${value}`;
}

/** Today's date on each row's contract, in a query that joins `contracts`. */
export function todayIn({ now }: SystemContext): RawBuilder<string> {
  return sql<string>`(${now.toISOString()}::timestamptz at time zone contracts.time_zone)::date`;
}

export async function todayAt({ db, now }: SystemContext, contractId: number): Promise<string> {
  const { time_zone } = await db
    .selectFrom('contracts')
    .select('time_zone')
    .where('id', '=', contractId)
    .executeTakeFirstOrThrow();
  return wallClock(now, time_zone).date;
}

/** A `field.moment`, or the start of a date, as an instant. */
export function instantOf(moment: string, timeZone: string, field?: string): Date {
  const time = DateTime.fromISO(moment, { zone: timeZone });
  return time.isValid ? time.toJSDate() : refuse('Enter a real date and time', field);
}

/** Every one of those that are given. */
export function allOf(...conditions: (Expression<SqlBool> | undefined)[]): Expression<SqlBool> {
  return sql<boolean>`(${sql.join(
    conditions.flatMap((one) => one ?? []),
    sql` and `,
  )})`;
}
