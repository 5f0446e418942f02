import { type Condition, formatCell } from '@precinct/shared-api';
import type { Column } from '../columns/list-columns';

/** One way to filter a column, with the condition that it sends. */
export interface Operator extends Pick<Condition, 'type' | 'function'> {
  label: string;
}

const PRESENCE: Operator[] = [
  { label: 'is empty', type: 'null' },
  { label: 'is not empty', type: 'not-null' },
];

function valueOperators({ kind, origin }: Column): Operator[] {
  const isCustom = origin === 'custom-field';
  if (kind === 'boolean') return [{ label: 'is', type: isCustom ? 'equal' : 'boolean', function: '=' }];
  if (kind === 'choice')
    return [{ label: 'is', type: isCustom ? 'json_collection' : 'collection', function: '=' }];
  if (kind === 'date' || kind === 'instant') {
    const type = isCustom ? 'json_date' : 'date';
    return [
      { label: 'on or after', type, function: '>=' },
      { label: 'on or before', type, function: '<=' },
      { label: 'between', type, function: 'between' },
      { label: 'on', type, function: '=' },
    ];
  }
  if (!isCustom && (kind === 'number' || kind === 'money' || kind === 'percent')) {
    const type = kind === 'percent' ? 'percent' : 'number';
    const equal: Operator = { label: 'is', type, function: '=' };
    const ranges: Operator[] = [
      { label: 'at least', type, function: '>=' },
      { label: 'at most', type, function: '<=' },
      { label: 'between', type, function: 'between' },
    ];
    return kind === 'money' ? [...ranges, equal] : [equal, ...ranges];
  }
  return [
    { label: 'contains', type: isCustom ? 'json_text' : 'text', function: 'ilike' },
    { label: 'is exactly', type: 'equal', function: '=' },
  ];
}

/** The first is the column's default. */
export function operatorsOf(column: Column): [Operator, ...Operator[]] {
  return [...valueOperators(column), ...(column.nullable ? PRESENCE : [])] as [Operator, ...Operator[]];
}

const SYNONYMS: Record<string, string> = { after: '>=', before: '<=' };

export function operatorIn(column: Column, condition: Condition | undefined): Operator {
  const operators = operatorsOf(column);
  const name = SYNONYMS[condition?.function ?? ''] ?? condition?.function;
  const ofType = operators.filter(({ type }) => type === condition?.type);
  return ofType.find((operator) => operator.function === name) ?? ofType[0] ?? operators[0];
}

export const takesValue = ({ type }: Operator): boolean => type !== 'null' && type !== 'not-null';

/** The condition in words: "between $100.00 and $250.00". */
export function describeCondition(column: Column, condition: Condition): string {
  const operator = operatorIn(column, condition);
  if (!takesValue(operator)) return operator.label;
  const words = [condition.value].flat().map((value) => {
    try {
      return value === null || value === ''
        ? 'any'
        : formatCell(column.kind === 'instant' ? 'date' : column.kind, value, 'UTC');
    } catch {
      // From an address edited by hand. The server will say what is wrong with it.
      return String(value);
    }
  });
  return `${operator.label} ${words.join(operator.function === 'between' ? ' and ' : ' or ')}`;
}
