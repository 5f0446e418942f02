import {
  compareDecimals,
  formatDate,
  limits,
  lineAmount,
  subtractMoney,
  sumMoney,
} from '@precinct/shared-api';
import type { OrderLineInput } from '@precinct/shared-api/orders';
import { type Context, refuse, requireReferences, type Stored } from '../../../platform';
import { type Rate, type RateKey, ratesOn, settingsOf } from '../../contracts';

export type StoredLine = Stored<'order_items'>;

/** A job's line has a rate for its price, and words of its own. */
export type WantedLine = OrderLineInput & { id?: number | null; job_id?: number | null };

/** A line that is added or changed, or with a quantity of 0, removed. */
export interface LineChange {
  order_item_id: number | null;
  sor_item_id: number | null;
  fm_code_id: number | null;
  job_id: number | null;
  description: string;
  unit_of_measurement: string;
  unit_price: string;
  quantity: string;
  previous_quantity: string;
  amount_change: string;
}

type Terms = Pick<LineChange, 'description' | 'unit_of_measurement' | 'unit_price' | 'fm_code_id'>;

interface Plan {
  key: RateKey;
  stored: StoredLine[];
  wanted: WantedLine[];
  /** The supplier or the date has changed, so the lines that stay take their rates' prices again. */
  reprices?: boolean;
}

export const totalAfter = (total: string, changes: LineChange[]): string =>
  sumMoney([total, ...changes.map(({ amount_change }) => amount_change)]);

function checkQuantity(
  { name, min_qty, max_qty }: Pick<Rate, 'name' | 'min_qty' | 'max_qty'>,
  quantity: string,
  field: string,
): void {
  if (compareDecimals(quantity, String(min_qty)) < 0 || compareDecimals(quantity, String(max_qty)) > 0)
    refuse(`"${name}" is ordered in quantities from ${min_qty} to ${max_qty}`, `${field}.quantity`);
}

function ownTerms(line: OrderLineInput, before: StoredLine | undefined, field: string): Terms {
  return {
    description:
      line.description ?? refuse('Choose a rate for each line, or describe its work', `${field}.description`),
    unit_of_measurement: line.unit_of_measurement ?? 'lot',
    unit_price: line.unit_price ?? refuse('A line without a rate needs a unit price', `${field}.unit_price`),
    fm_code_id:
      line.fm_code_id === undefined
        ? before?.sor_item_id === null
          ? before.fm_code_id
          : null
        : line.fm_code_id,
  };
}

function changeOf(
  before: StoredLine | undefined,
  after: Terms & Pick<LineChange, 'sor_item_id' | 'job_id' | 'quantity'>,
): LineChange[] {
  const { sor_item_id, fm_code_id, job_id, description, unit_of_measurement, unit_price, quantity } = after;
  const isSame =
    before?.sor_item_id === sor_item_id &&
    before.fm_code_id === fm_code_id &&
    before.description === description &&
    before.unit_of_measurement === unit_of_measurement &&
    compareDecimals(before.unit_price, unit_price) === 0 &&
    compareDecimals(before.quantity, quantity) === 0;
  if (isSame) return [];
  return [
    {
      sor_item_id,
      fm_code_id,
      job_id,
      description,
      unit_of_measurement,
      unit_price,
      quantity,
      order_item_id: before?.id ?? null,
      previous_quantity: before?.quantity ?? '0',
      amount_change: subtractMoney(lineAmount(quantity, unit_price), before?.net_amount ?? '0'),
    },
  ];
}

/**
 * What must change for an order to have these lines. A new line with a rate takes the price in force on the order's
 * date, whatever price was sent, and keeps it.
 */
export async function planLines(
  ctx: Context,
  { key, stored, wanted, reprices = false }: Plan,
): Promise<LineChange[]> {
  if (wanted.length > limits.documentLines)
    refuse(`An order has at most ${limits.documentLines} lines`, 'lines');
  const rateIds = [0, ...new Set(wanted.flatMap(({ sor_item_id }) => sor_item_id ?? []))];
  const offered = await ratesOn(ctx, key).where('id', 'in', rateIds).execute();
  const limited = await ctx.db
    .selectFrom('sor_items')
    .select(['id', 'name', 'min_qty', 'max_qty'])
    .where('id', 'in', rateIds)
    .execute();
  for (const fm_code_id of new Set(
    wanted.map((line) => (line.sor_item_id === null ? line.fm_code_id : null)),
  ))
    await requireReferences(ctx, key.contract_id, { lines: fm_code_id }, { lines: 'fm_codes' });
  const { allows_free_lines } = await settingsOf(ctx, key.contract_id);
  const unclaimed = new Map(stored.map((line) => [line.id, line]));

  function termsOf(line: WantedLine, before: StoredLine | undefined, at: number): Terms {
    const { sor_item_id, quantity } = line;
    const field = `lines.${at}`;
    const keepsRate = before?.sor_item_id === sor_item_id;
    if (sor_item_id === null)
      return allows_free_lines || keepsRate
        ? ownTerms(line, before, field)
        : refuse('On this contract, each line needs a rate', `${field}.sor_item_id`);
    const isJob = Boolean(before?.job_id ?? line.job_id);
    const rate = offered.find(({ id }) => id === sor_item_id);
    const keepsPrice = keepsRate && !reprices;
    if (!rate && !keepsPrice)
      refuse(
        `The rate on line ${at + 1} has no price for this supplier on ${formatDate(key.date)}`,
        `${field}.sor_item_id`,
      );
    const limit = limited.find(({ id }) => id === sor_item_id);
    if (limit && !isJob && !(keepsRate && compareDecimals(before.quantity, quantity) === 0))
      checkQuantity(limit, quantity, field);
    if (keepsPrice) return before;
    const { name, ...terms } = rate as Rate;
    return { ...terms, description: isJob ? (before?.description ?? line.description ?? name) : name };
  }

  const changes = wanted.flatMap((line, at) => {
    const before = line.id
      ? (unclaimed.get(line.id) ?? refuse("This is not one of the order's lines", `lines.${at}.id`))
      : undefined;
    if (before) unclaimed.delete(before.id);
    if (
      before?.job_id &&
      (before.sor_item_id !== line.sor_item_id || compareDecimals(before.quantity, line.quantity) !== 0)
    )
      refuse("A job's line can be removed, but not changed", `lines.${at}.quantity`);
    const job_id = before?.job_id ?? line.job_id ?? null;
    return changeOf(before, {
      ...termsOf(line, before, at),
      sor_item_id: line.sor_item_id,
      job_id,
      quantity: line.quantity,
    });
  });
  return [
    ...changes,
    ...[...unclaimed.values()].flatMap((line) => changeOf(line, { ...line, quantity: '0' })),
  ];
}
