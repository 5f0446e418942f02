import * as z from 'zod';
import { limits } from './limits';

export const filterTypes = [
  'text',
  'number',
  'date',
  'collection',
  'boolean',
  'not-null',
  'null',
  'equal',
  'percent',
  'json_text',
  'json_date',
  'json_collection',
] as const;

/** `after` is on or after (`>=`), and `before` is on or before (`<=`). `between` takes two values. */
const filterFunctions = ['ilike', '=', '>=', '<=', '>', '<', 'after', 'before', 'between'] as const;

const scalar = z.union([
  z.string().max(limits.filterText, `Use at most ${limits.filterText} characters`),
  z.number(),
  z.boolean(),
]);

export const condition = z.object({
  type: z.enum(filterTypes),
  function: z.enum(filterFunctions).optional(),
  value: z
    .union([scalar, z.array(scalar.nullable()).max(limits.filterValues)], {
      error: `Give one value, or a list of at most ${limits.filterValues} values`,
    })
    .nullish(),
});

export const filter = z
  .record(z.string().max(100), condition, {
    error: 'Send the JSON text of {column: {type, function, value}}',
  })
  .refine(
    (conditions) => Object.keys(conditions).length <= limits.filterConditions,
    `Use at most ${limits.filterConditions} conditions`,
  );

export type Condition = z.output<typeof condition>;
export type Filter<Key extends string = string> = Partial<Record<Key, Condition>>;

/** A condition without a value filters nothing, and is never remembered. */
export function hasValue({ type, value }: Condition): boolean {
  if (type === 'null' || type === 'not-null') return true;
  return [value].flat().some((one) => one !== undefined && one !== null && one !== '');
}

export function equals(value: string | number): Condition {
  return { type: 'equal', function: '=', value };
}

export function anyOf(values: readonly (string | number)[]): Condition {
  return { type: 'collection', function: '=', value: [...values] };
}

/** Both ends are included. */
export function datesBetween(from: string, to: string): Condition {
  return { type: 'date', function: 'between', value: [from, to] };
}
