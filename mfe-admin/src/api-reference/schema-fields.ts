import type { Schema } from './api-document';

export interface SchemaField {
  name: string;
  type: string;
  note: string;
}

const MOST_CHOICES = 24;

function variantsOf(schema: Schema): Schema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(variantsOf) ?? [schema];
}

function typeOf(schema: Schema): string {
  const names = variantsOf(schema).flatMap((one) => {
    const choices = one.enum ?? ('const' in one ? [one.const] : undefined);
    if (choices && choices.length <= MOST_CHOICES) return choices.map((choice) => JSON.stringify(choice));
    if (one.items) return `list of (${typeOf(one.items)})`.replace(/^list of \((\w+)\)$/, 'list of $1');
    return one.format === 'binary' ? 'file' : (one.format ?? one.type ?? 'any');
  });
  return [...new Set(names)].join(' | ');
}

export function describeField(name: string, schema: Schema, notes: (string | false)[]): SchemaField {
  const fallback = schema.default !== undefined && `Default ${JSON.stringify(schema.default)}`;
  return {
    name,
    type: typeOf(schema),
    note: [...notes, fallback, schema.description].filter(Boolean).join('. '),
  };
}

/** An object's fields and those inside them, under names such as `lines[].quantity`. */
export function schemaFields(schema: Schema, marksRequired: boolean, parent = ''): SchemaField[] {
  return variantsOf(schema).flatMap(({ items, properties = {}, required = [] }) => {
    if (items) return schemaFields(items, marksRequired, `${parent}[]`);
    return Object.entries(properties).flatMap(([key, inner]) => {
      const name = parent ? `${parent}.${key}` : key;
      return [
        describeField(name, inner, [marksRequired && required.includes(key) && 'Required']),
        ...schemaFields(inner, marksRequired, name),
      ];
    });
  });
}
