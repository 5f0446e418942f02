import { type Endpoint, fieldInWords, limits, maxBytesOf } from '@precinct/shared-api';
import type { FastifyRequest } from 'fastify';
import type * as z from 'zod';
import { ApiError, refuse } from '../errors';
import { FILE_TOO_LARGE } from './describe-error';
import { accepts, holdsFiles, type JsonSchema, jsonSchemaOf, propertiesOf } from './json-schema';

const MAX_REPORTED = 50;

type TextFields = [name: string, value: string | File][];

/** A call that takes no files, as most public ones do, holds no more in memory than a JSON body would. */
async function multipartFields(request: FastifyRequest, takesFiles: boolean): Promise<TextFields> {
  const fields: TextFields = [];
  let [bytes, characters] = [0, 0];
  for await (const part of request.parts()) {
    if (part.type === 'field') {
      if (part.valueTruncated) refuse(`The field ${part.fieldname} is too long`);
      const text = typeof part.value === 'string' ? part.value : JSON.stringify(part.value);
      characters += text.length;
      if (characters > limits.bodyBytes)
        refuse(`The form's text is larger than ${limits.bodyBytes / 2 ** 20} MB`);
      fields.push([part.fieldname, text]);
      continue;
    }
    if (!takesFiles) {
      part.file.resume();
      continue;
    }
    const content = await part.toBuffer();
    if (content.length > maxBytesOf(part.filename)) refuse(FILE_TOO_LARGE);
    bytes += content.length;
    if (bytes > limits.uploadBytes)
      refuse(`Send at most ${limits.uploadBytes / 2 ** 20} MB of files at once`);
    if (part.filename)
      fields.push([part.fieldname, new File([content as Buffer<ArrayBuffer>], part.filename)]);
  }
  return fields;
}

/** The form parser gives a status only to its limits. Its other errors mean that the body was malformed. */
function refuseBrokenForm(error: Error): never {
  if (error instanceof ApiError || 'statusCode' in error) throw error;
  return refuse('The form is incomplete or malformed. Send it again');
}

function parseJsonOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Paths, queries and forms carry text. What the schema does not take as text is read as JSON. */
function decode(fields: TextFields, schemas: Map<string, JsonSchema>): Record<string, unknown> {
  const input: Record<string, unknown> = {};
  for (const [wireName, raw] of fields) {
    const name = wireName.replace(/\[\d*\]$/, '');
    const schema = schemas.get(name);
    if (!schema || (raw === '' && !accepts(schema, 'string') && !accepts(schema, 'array'))) continue;
    if (!accepts(schema, 'array')) {
      input[name] = typeof raw === 'string' && !accepts(schema, 'string') ? parseJsonOrKeep(raw) : raw;
      continue;
    }
    const parsed = typeof raw === 'string' ? parseJsonOrKeep(raw) : raw;
    const isWholeList = name === wireName && Array.isArray(parsed);
    const items = isWholeList
      ? (parsed as unknown[])
      : [accepts((schema.items ?? {}) as JsonSchema, 'string') ? raw : parsed];
    input[name] = [...((input[name] ?? []) as unknown[]), ...items];
  }
  return input;
}

/** Refuses what PostgreSQL cannot store, and nesting that no endpoint needs. */
function checkStorable(value: unknown, name: string, depth: number): void {
  if (depth > limits.bodyDepth) refuse(`The input is nested more than ${limits.bodyDepth} levels deep`);
  if (value instanceof File) return checkStorable(value.name, name, depth);
  if (typeof value === 'string' && (value.includes('\0') || !value.isWellFormed())) {
    refuse('The text holds a character that cannot be stored', name);
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    checkStorable(key, name, depth);
    checkStorable(item, name ? `${name}.${key}` : key, depth + 1);
  }
}

function invalidInput({ issues }: z.ZodError): ApiError {
  const fields: Record<string, string> = {};
  for (const { path, message } of issues.slice(0, MAX_REPORTED)) fields[path.join('.')] ??= message;
  // A message that is a whole request to the user stands alone.
  const sentences = Object.entries(fields).map(([path, message]) =>
    message.startsWith('Please') ? message : `${fieldInWords(path)}: ${message}`,
  );
  return new ApiError(422, [...new Set(sentences)].slice(0, 3).join('. '), fields);
}

const textFields = (source: unknown): TextFields =>
  Object.entries(source as Record<string, string | string[]>).flatMap(([name, values]) =>
    [values].flat().map((value): TextFields[number] => [name, value]),
  );

/** Gathers an endpoint's one input from the query, the body and the path, and validates it. */
export function inputReader(endpoint: Endpoint): (request: FastifyRequest) => Promise<unknown> {
  const schemas = new Map(propertiesOf(jsonSchemaOf(endpoint.input, 'input')));
  const takesFiles = [...schemas.values()].some(holdsFiles);
  return async (request) => {
    const body = request.isMultipart()
      ? decode(await multipartFields(request, takesFiles).catch(refuseBrokenForm), schemas)
      : (request.body ?? {});
    if (typeof body !== 'object' || Array.isArray(body)) refuse('Send a JSON object as the body');
    const input = {
      ...decode(textFields(request.query), schemas),
      ...body,
      ...decode(textFields(request.params), schemas),
    };
    checkStorable(input, '', 0);
    const { data, error } = endpoint.input.safeParse(input);
    if (error) throw invalidInput(error);
    return data;
  };
}
