import * as z from 'zod';
import { byContract, contractColumns } from '../contracts/places';
import { priorityName } from '../contracts/priorities';
import {
  column,
  field,
  formatCount,
  formatInstant,
  formatMinutes,
  formatMoney,
  leastMoney,
  lineAmount,
  resourceEndpoints,
} from '../core';

const rateRow = z.object({
  ...contractColumns,
  supplier_contract_id: column.id(),
  /** Null: every priority that has no rate of its own. */
  priority: column.text('Priority').nullable(),
  rate: column.money('Rate'),
  per_minutes: column.number('For each started (min)'),
  max_amount: column.money('At most, an order').nullable(),
});

export type DamageRate = z.output<typeof rateRow>;

/** What a supplier contract charges for completing an order late. Without a rate, nothing is drafted. */
export const damageRatesApi = resourceEndpoints('/api/damage-rates', {
  noun: ['rate of damages', 'rates of damages'],
  modules: ['liquidated_damages'],
  row: rateRow,
  params: byContract.extend({ supplier_contract_id: field.id.optional() }),
  defaultSort: { column: 'priority', direction: 'asc' },
  fixed: { supplier_contract_id: field.id },
  details: {
    priority: field.optional(priorityName),
    rate: field.positiveMoney,
    per_minutes: field.wholeNumber(1, 100_000).default(60),
    max_amount: field.optional(field.positiveMoney),
  },
});

/** The supplier's clock and the contract's rate, as they stood when the damages were worked out. */
export const breachWorking = z.object({
  priority: z.string(),
  /** The operating hours that the clock counts. Null: round the clock. */
  hours: z.string().nullable(),
  started_at: z.string(),
  due_at: z.string(),
  completed_at: z.string(),
  minutes_allowed: z.number(),
  /** Whole minutes of business time. */
  minutes_late: z.number(),
  /** Each pause and holiday, in words. */
  not_counted: z.array(z.string()),
  rate: z.string(),
  per_minutes: z.number(),
  max_amount: z.string().nullable(),
});

export type BreachWorking = z.output<typeof breachWorking>;

type Charged = Pick<BreachWorking, 'minutes_late' | 'rate' | 'per_minutes' | 'max_amount'>;

const periodsOf = ({ minutes_late, per_minutes }: Charged): number => Math.ceil(minutes_late / per_minutes);

export function damagesFor(breach: Charged): string {
  const amount = lineAmount(String(periodsOf(breach)), breach.rate);
  return leastMoney(amount, breach.max_amount ?? amount);
}

/** By label, for the pages of both sides and for the printed notice. */
export function describeBreach(working: BreachWorking, timeZone: string): Record<string, string> {
  const { per_minutes, rate, max_amount } = working;
  const periods = periodsOf(working);
  const started =
    per_minutes === 60
      ? formatCount(periods, ['started hour', 'started hours'])
      : `${formatCount(periods, ['started period', 'started periods'])} of ${formatMinutes(per_minutes)}`;
  const amount = lineAmount(String(periods), rate);
  const limit = amount === damagesFor(working) ? '' : `, limited to ${formatMoney(max_amount)}`;
  return {
    Issued: formatInstant(working.started_at, timeZone),
    Allowed: `${formatMinutes(working.minutes_allowed)} (${working.priority})`,
    Due: formatInstant(working.due_at, timeZone),
    Completed: formatInstant(working.completed_at, timeZone),
    'Late by': formatMinutes(working.minutes_late),
    'The clock runs': working.hours ?? 'Round the clock',
    'Not counted': working.not_counted.join('\n') || 'No pause or holiday',
    Charge: `${started} × ${formatMoney(rate)} = ${formatMoney(amount)}${limit}`,
  };
}
