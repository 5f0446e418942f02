import { type HalfYear, halfYear } from '@precinct/shared-api/safety';

/** The half-year that an address names, or else the one that has today. */
export function halfYearIn(address: URLSearchParams, today: string): HalfYear {
  const named = halfYear.safeParse({ year: Number(address.get('year')), half: Number(address.get('half')) });
  return named.data ?? { year: Number(today.slice(0, 4)), half: today.slice(5, 7) <= '06' ? 1 : 2 };
}

export function stepHalfYear({ year, half }: HalfYear, by: 1 | -1): HalfYear {
  const halves = 2 * year + half - 1 + by;
  return { year: Math.floor(halves / 2), half: (halves % 2) + 1 };
}

export const nameHalfYear = ({ year, half }: HalfYear): string =>
  `${half === 1 ? 'January to June' : 'July to December'} ${year}`;

export const halfYearQuery = ({ year, half }: HalfYear): string => `year=${year}&half=${half}`;
