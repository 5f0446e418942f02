import { field } from '@precinct/shared-api';
import Big from 'big.js';
import { fold, refuse, type Stored, type SystemContext } from '../../../platform';
import type { CustomValues } from './tables';

export type Field = Stored<'equipment_fields'> & { tree_key: string };

const NUMBER = /^-?\d{1,15}(\.\d{1,6})?$/;

/** Every custom field of a contract, those of upper types first. */
export function contractFields({ db }: SystemContext, contractId: number): Promise<Field[]> {
  return db
    .selectFrom('equipment_fields as field')
    .innerJoin('equipment_groups as type', 'type.id', 'field.equipment_group_id')
    .selectAll('field')
    .select('type.tree_key')
    .where('field.contract_id', '=', contractId)
    .orderBy('type.path')
    .orderBy('field.id')
    .execute();
}

export const fieldsOfType = (fields: Field[], treeKey: string): Field[] =>
  fields.filter(({ tree_key }) => treeKey.startsWith(tree_key));

/** Several types may each have a field with one key. It is one column in a file. */
export const oncePerKey = (fields: Field[]): Field[] =>
  fields.filter((one) => fields.find(({ key }) => key === one.key) === one);

type Definition = Pick<Field, 'key' | 'label' | 'kind' | 'required' | 'choices'>;

function typed(
  { key, label, kind, choices }: Definition,
  value: string | number | boolean,
): string | boolean {
  const text = String(value);
  const wrong = (wanted: string): never => refuse(`${label} must be ${wanted}`, `custom_fields.${key}`);
  switch (kind) {
    case 'Text':
      return text.length <= 500 ? text : wrong('at most 500 characters');
    case 'Number':
      return NUMBER.test(text) ? new Big(text).toFixed() : wrong('a number, with at most 6 decimals');
    case 'Date':
      return field.date.safeParse(text).data ?? wrong('a date');
    case 'Yes/No':
      return typeof value === 'boolean' ? value : wrong('Yes or No');
    case 'Choice':
      return choices.find((one) => fold(one) === fold(text)) ?? wrong(`one of: ${choices.join(', ')}`);
  }
}

/** The values as they are stored: each of its field's kind, and none blank. */
export function checkedValues(
  fields: Definition[],
  values: Record<string, string | number | boolean | null>,
  owner = 'This equipment type',
): CustomValues {
  const given = new Map(
    Object.entries(values).flatMap(([key, value]) => (value === null || value === '' ? [] : [[key, value]])),
  );
  for (const key of given.keys())
    if (!fields.some((one) => one.key === key))
      refuse(`${owner} has no field "${key}"`, `custom_fields.${key}`);
  const entries = fields.flatMap((one) => {
    const value = given.get(one.key);
    if (value === undefined && one.required) refuse(`${one.label} is required`, `custom_fields.${one.key}`);
    return value === undefined ? [] : [[one.key, typed(one, value)] as const];
  });
  return Object.fromEntries(entries);
}
