import * as z from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return described;
}

export function propertiesOf(schema: JsonSchema): [name: string, schema: JsonSchema][] {
  return Object.entries(schema.properties ?? {}) as [string, JsonSchema][];
}

export function accepts(schema: JsonSchema, type: 'string' | 'array'): boolean {
  return (
    [schema.type].flat().includes(type) || (schema.anyOf?.some((option) => accepts(option, type)) ?? false)
  );
}

export function holdsFiles(schema: JsonSchema): boolean {
  if (schema.type === 'array') return holdsFiles((schema.items ?? {}) as JsonSchema);
  return schema.format === 'binary' || (schema.anyOf?.some(holdsFiles) ?? false);
}
