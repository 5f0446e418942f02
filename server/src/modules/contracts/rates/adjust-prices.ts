import { addDays, field, formatDate, type OutputOf, type ParsedInputOf } from '@precinct/shared-api';
import { type AdjustedPrice, ratesApi } from '@precinct/shared-api/contracts';
import Big from 'big.js';
import { type Context, insertRecords, refuse, whyNotChanged } from '../../../platform';
import { pricesOf } from './dated-prices';
import { rateList } from './rate-list';

const PRICES_ANSWERED = 500;

type Input = ParsedInputOf<typeof ratesApi.adjustPrices>;

/** Rounded half up, once. */
export function adjusted(
  price: string,
  { direction, by, value }: Pick<Input, 'direction' | 'by' | 'value'>,
): string {
  const change = by === 'Amount' ? new Big(value) : new Big(price).times(value).times('0.01');
  return (direction === 'Increase' ? change.plus(price) : new Big(price).minus(change))
    .round(2, Big.roundHalfUp)
    .toFixed(2);
}

export async function adjustPrices(
  ctx: Context,
  input: Input,
): Promise<OutputOf<typeof ratesApi.adjustPrices>> {
  const { effective_date } = input;
  if (input.by === 'Amount' && !field.money.safeParse(input.value).success)
    refuse('An amount has at most 2 decimals', 'value');
  const prices: AdjustedPrice[] = [];

  const result = await rateList.bulk(ctx, input, {
    whyNot: (rate) => whyNotChanged(ctx.actor, ratesApi, 'update', rate),
    async run(rates) {
      const versions = await pricesOf(ctx, rates);
      const skipped = rates.flatMap(({ id, sor_code, name }) => {
        const before = versions.inForce(id, addDays(effective_date, -1))?.unit_price;
        if (versions.startingOn(id, effective_date))
          return { id, reason: `The rate has a price from ${formatDate(effective_date)} already` };
        if (!before) return { id, reason: `The rate has no price before ${formatDate(effective_date)}` };
        const after = adjusted(before, input);
        if (!field.money.safeParse(after).success)
          return { id, reason: `The price would be ${after.startsWith('-') ? 'below zero' : 'too large'}` };
        prices.push({ id, sor_code, name, before, after });
        return [];
      });
      if (!input.dry_run)
        await insertRecords(
          ctx,
          'sor_versions',
          prices.map(({ id, after }) => ({ sor_item_id: id, effective_date, unit_price: after })),
        );
      return { total: prices.length, skipped };
    },
  });
  return { ...result, prices: prices.slice(0, PRICES_ANSWERED) };
}
