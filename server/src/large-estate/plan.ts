import { type RawBuilder, sql } from 'kysely';

const SEED = 20_260_101;

export const TOWNS = ['Ashgrove', 'Bayview', 'Cedar Park', 'Dunmore', 'Eastwood'];
export const ZONES_A_TOWN = 10;
export const OFFICERS = 200;
export const TECHNICIANS = 200;
export const SUPPLIERS = 20;

/** Each asset has so many monthly visits, of which the last three are still to come. */
export const VISITS = 20;

/** How many of each there are. */
export interface Plan {
  blocks: number;
  assets: number;
  cases: number;
  orders: number;
  invoices: number;
}

export const planOf = (scale: number): Plan => ({
  blocks: Math.round(12_000 * scale),
  assets: Math.round(50_000 * scale),
  cases: Math.round(200_000 * scale),
  orders: Math.round(100_000 * scale),
  invoices: Math.round(50_000 * scale),
});

/** A seeded throw of a die, from 0, for the row numbered `n`. Each name gives another series. */
export const roll = (name: string, sides: number, row = 'n'): RawBuilder<number> =>
  sql`((hashtextextended(${sql.lit(name)} || ${sql.raw(row)}, ${sql.lit(SEED)}) & 2147483647) % ${sql.lit(sides)})::int`;

/** A value that is listed twice comes up twice as often. */
export const oneOf = (name: string, values: readonly string[]): RawBuilder<string> =>
  sql`(array[${sql.join(values.map((value) => sql.lit(value)))}])[1 + ${roll(name, values.length)}]`;

export const series = (count: number): RawBuilder<number> =>
  sql`generate_series(0, ${sql.lit(count - 1)}) as n`;

/** The rows are spread evenly over the two years before now. */
export const momentOf = (now: Date, count: number): RawBuilder<string> =>
  sql`(${sql.lit(now.toISOString())}::timestamptz - interval '730 days' * (1 - n::float / ${sql.lit(count)}))`;

/** `CS-2025-100042`: above any number that the demo has taken, and below those that `reserveNumbers` leaves. */
export const numberOf = (
  prefix: RawBuilder<string> | string,
  moment: string,
  first = 100_000,
): RawBuilder<string> =>
  sql`${typeof prefix === 'string' ? sql.lit(prefix) : prefix} || to_char(${sql.raw(moment)}, '-YYYY-') || (${sql.lit(first)} + n)`;

export const personName = (name: string): RawBuilder<string> =>
  sql`${oneOf(`given ${name}`, ['Aisha', 'Ben', 'Chitra', 'Daniel', 'Elaine', 'Farid', 'Grace', 'Hui Min', 'Imran', 'Joanne', 'Kumar', 'Li Wei', 'Mei Ling', 'Nadia', 'Omar', 'Priya', 'Ravi', 'Siti', 'Wen Jie', 'Yusof'])}
    || ' ' || ${oneOf(`family ${name}`, ['Abdullah', 'Chen', 'Goh', 'Ismail', 'Koh', 'Lee', 'Lim', 'Menon', 'Nair', 'Ng', 'Ong', 'Pillai', 'Rahman', 'Tan', 'Teo', 'Wong', 'Yeo'])}`;
