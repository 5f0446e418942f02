import { compareDecimals } from '@precinct/shared-api';
import { sql } from 'kysely';
import type { Stored, SystemContext } from '../../../platform';

interface DatedPrice {
  sor_item_id: number;
  effective_date: string;
  unit_price: string;
}

export interface DatedPrices<Price> {
  inForce: (rateId: number, date: string) => Price | undefined;
  startingOn: (rateId: number, date: string) => Price | undefined;
  /**
   * The version that an imported price is about: the one that starts on its date. Without a date it starts today,
   * unless it is the price in force already, so that the same file adds nothing on another day.
   */
  matching: (
    rateId: number,
    price: { unit_price: string; effective_date?: string },
    today: string,
  ) => Price | undefined;
}

/** The versions must be in order of their dates. */
export function datedPrices<Price extends DatedPrice>(versions: Price[]): DatedPrices<Price> {
  const byRate = new Map<number, Price[]>();
  for (const version of versions)
    byRate.set(version.sor_item_id, [...(byRate.get(version.sor_item_id) ?? []), version]);
  const inForce = (rateId: number, date: string): Price | undefined =>
    byRate.get(rateId)?.findLast(({ effective_date }) => effective_date <= date);
  const startingOn = (rateId: number, date: string): Price | undefined =>
    byRate.get(rateId)?.find(({ effective_date }) => effective_date === date);
  return {
    inForce,
    startingOn,
    matching(rateId, { unit_price, effective_date }, today) {
      const current = inForce(rateId, today) ?? byRate.get(rateId)?.[0];
      const isKnown = !effective_date && current && compareDecimals(current.unit_price, unit_price) === 0;
      return isKnown ? current : startingOn(rateId, effective_date ?? today);
    },
  };
}

export async function pricesOf(
  { db }: SystemContext,
  rates: { id: number }[],
): Promise<DatedPrices<Stored<'sor_versions'>>> {
  const ids = rates.map(({ id }) => id);
  return datedPrices(
    await db
      .selectFrom('sor_versions')
      .selectAll()
      .where(sql<boolean>`sor_item_id = any(${ids})`)
      .orderBy('effective_date')
      .forNoKeyUpdate()
      .execute(),
  );
}
