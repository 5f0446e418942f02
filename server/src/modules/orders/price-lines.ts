import { compareDecimals, formatDate, lineAmount } from '@precinct/shared-api';
import type { OrderLineInput } from '@precinct/shared-api/orders';
import { type Context, refuse } from '../../platform';
import { type Rate, type RateKey, ratesOn } from '../contracts';

interface LineTerms {
  description: string;
  unit_of_measurement: string;
  unit_price: string;
}

export interface PricedLine extends LineTerms {
  line_number: number;
  sor_item_id: number | null;
  fm_code_id: number | null;
  quantity: string;
  net_amount: string;
}

function termsOfRate(rate: Rate, { quantity }: OrderLineInput, field: string): LineTerms {
  const { name, min_qty, max_qty, unit_of_measurement, unit_price } = rate;
  if (compareDecimals(quantity, String(min_qty)) < 0 || compareDecimals(quantity, String(max_qty)) > 0) {
    refuse(`"${name}" is ordered in quantities from ${min_qty} to ${max_qty}`, `${field}.quantity`);
  }
  return { description: name, unit_of_measurement, unit_price };
}

function ownTerms(line: OrderLineInput, field: string): LineTerms {
  return {
    description:
      line.description ?? refuse('Choose a rate for each line, or describe its work', `${field}.description`),
    unit_of_measurement: line.unit_of_measurement ?? 'lot',
    unit_price: line.unit_price ?? refuse('A line without a rate needs a unit price', `${field}.unit_price`),
  };
}

/** A line with a rate takes the price in force on the order's date, whatever price was sent, and keeps it. */
export async function priceLines(ctx: Context, key: RateKey, lines: OrderLineInput[]): Promise<PricedLine[]> {
  const rateIds = lines.flatMap(({ sor_item_id }) => sor_item_id ?? []);
  const rates = rateIds.length > 0 ? await ratesOn(ctx, key).where('id', 'in', rateIds).execute() : [];
  return lines.map((line, index) => {
    const { sor_item_id, quantity } = line;
    const field = `lines.${index}`;
    const rate = rates.find(({ id }) => id === sor_item_id);
    if (sor_item_id !== null && !rate) {
      refuse(
        `The rate on line ${index + 1} has no price for this supplier on ${formatDate(key.date)}`,
        `${field}.sor_item_id`,
      );
    }
    const terms = rate ? termsOfRate(rate, line, field) : ownTerms(line, field);
    return {
      ...terms,
      line_number: index + 1,
      sor_item_id,
      fm_code_id: rate?.fm_code_id ?? null,
      quantity,
      net_amount: lineAmount(quantity, terms.unit_price),
    };
  });
}
