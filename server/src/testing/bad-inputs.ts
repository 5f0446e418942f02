import { type Endpoint, pathParameters } from '@precinct/shared-api';
import { type JsonSchema, jsonSchemaOf, propertiesOf } from '../platform/http/json-schema';
import { hasFiles } from './encode-request';

type Path = (string | number)[];

interface Field {
  path: Path;
  schema: JsonSchema;
  isRequired: boolean;
}

const withoutNull = (schema: JsonSchema): JsonSchema =>
  schema.anyOf?.find(({ type }) => type !== 'null') ?? { ...schema, type: [schema.type].flat()[0] };

/** Every field, with those of the first item of a list of objects. */
function fieldsOf(object: JsonSchema, parent: Path = []): Field[] {
  return propertiesOf(object).flatMap(([name, described]) => {
    const [path, schema] = [[...parent, name], withoutNull(described)];
    const isRequired = (object.required?.includes(name) ?? false) && !described.anyOf;
    return [{ path, schema, isRequired }, ...fieldsOf((schema.items ?? {}) as JsonSchema, [...path, 0])];
  });
}

function withValue(source: unknown, [key, ...rest]: Path, value: unknown): object {
  const copy = (Array.isArray(source) ? [...source] : { ...(source as object) }) as Record<string, unknown>;
  copy[key!] = rest.length > 0 ? withValue(copy[key!], rest, value) : value;
  return copy;
}

/** Outside a JSON body everything is text, so a number is not a wrong type for a text field there. */
function badValues(schema: JsonSchema, isJson: boolean): unknown[] {
  if (schema.format === 'binary') return ['not a file', new File(['x'], 'a\0b.csv')];
  switch (schema.oneOf ? 'object' : schema.type) {
    case 'string':
      return [
        'a\0b',
        '9'.repeat((schema.maxLength ?? 5_000) + 1),
        ...(schema.format?.startsWith('date') ? ['2026-02-31', '0000-01-01', '31/03/2026'] : []),
        ...(schema.enum || schema.pattern
          ? [
              'non?sense',
              ...(schema.pattern?.includes('A-Z')
                ? []
                : [schema.pattern?.startsWith('^-?') ? '--1' : '-1', '1e3']),
            ]
          : []),
        ...(isJson ? [12, { a: 1 }, ['a'], '\ud800'] : []),
      ];
    case 'integer':
      return ['abc', '1\0', 1.5, -2, 2 ** 31, 1e30, true, { a: 1 }];
    case 'number':
      return ['abc', 1e308, -1e308, true];
    case 'boolean':
      return ['maybe', 2];
    case 'array':
      return [[[]], [null], [1e30], ['a\0b']];
    case 'object':
      return ['{"broken', 7, [1], { a: 'b' }, { 'a\0b': { type: 'null' } }];
    default:
      throw new Error(`No bad values are known for ${JSON.stringify(schema)}`);
  }
}

/** Values at the edge of what the schema allows, which the database must cope with too. */
function extremeValues({ type, format, pattern, maximum, maxLength }: JsonSchema): unknown[] {
  if (format === 'date') return ['1900-01-01', '2199-12-31'];
  if (format === 'date-time') return ['1900-01-01T00:00:00+23:59', `2026-01-01T00:00:00.${'1'.repeat(500)}Z`];
  if (type === 'string' && pattern) return ['9999999', '9999999999.99'];
  if (type === 'string' && maxLength) return [`'"\\%_{}`.padEnd(Math.min(maxLength, 5_000), '电')];
  return maximum === undefined ? [] : [maximum];
}

function variants(endpoint: Endpoint, valid: object, valuesFor: (field: Field) => unknown[]) {
  return fieldsOf(jsonSchemaOf(endpoint.input, 'input')).flatMap((field) =>
    valuesFor(field).map((value) => ({
      change: `${field.path.join('.')} = ${JSON.stringify(value)?.slice(0, 30)}`,
      input: withValue(valid, field.path, value),
      /** The same for a field that several endpoints share. */
      key: JSON.stringify([endpoint.method === 'GET', hasFiles(valid), field, String(JSON.stringify(value))]),
    })),
  );
}

/** The valid input with one field spoilt, in each way that the field's schema suggests. */
export function badInputs(endpoint: Endpoint, valid: object) {
  const isJson = endpoint.method !== 'GET' && !hasFiles(valid);
  return variants(endpoint, valid, ({ path, schema, isRequired }) => {
    const isInPath = pathParameters(endpoint.path).includes(path.join('.'));
    return [...badValues(schema, isJson && !isInPath), ...(isRequired && !isInPath ? [undefined] : [])];
  });
}

export const extremeInputs = (endpoint: Endpoint, valid: object) =>
  variants(endpoint, valid, ({ schema }) => extremeValues(schema));

const body = (type: string, payload: string) => ({ headers: { 'content-type': type }, payload });

export const brokenJson = body('application/json', '{"name": ');

export const badBodies = {
  'broken JSON': brokenJson,
  'a JSON list': body('application/json', '[1]'),
  'deep JSON': body('application/json', `${'{"a":'.repeat(5_000)}1${'}'.repeat(5_000)}`),
  'an oversized body': body('application/json', JSON.stringify({ a: 'x'.repeat(2 ** 20) })),
  'plain text': body('text/plain', 'hello'),
  XML: body('application/xml', '<a/>'),
  'a form without a boundary': body('multipart/form-data', 'hello'),
  'a form that is cut short': body(
    'multipart/form-data; boundary=b',
    '--b\r\nContent-Disposition: form-data; name="a"; filename="a.csv"\r\n\r\nhalf',
  ),
};
