import { accessesOf, type Endpoint, pathParameters } from '@precinct/shared-api';
import { accepts, holdsFiles, type JsonSchema, jsonSchemaOf, propertiesOf } from './json-schema';

const FAILURES = {
  401: 'No valid token',
  403: 'The permission is held on no contract, or sign-in is not complete',
  404: 'Unknown, or outside the scope of the caller',
  409: 'Someone else saved first',
  422: 'Bad input, a business rule, or a permission that is held only elsewhere',
  429: 'Too many attempts',
};

const json = (schema: object): object => ({ 'application/json': { schema } });
const wrapped = (name: string, schema: object): object => ({
  type: 'object',
  required: [name],
  properties: { [name]: schema },
});

function parameterOf(name: string, schema: JsonSchema, place: 'path' | 'query', required: boolean): object {
  const isJsonText = schema.type === 'object' || accepts(schema, 'array');
  return { name, in: place, required, ...(isJsonText ? { content: json(schema) } : { schema }) };
}

function operationOf(endpoint: Endpoint): object {
  const input = jsonSchemaOf(endpoint.input, 'input');
  const inPath = pathParameters(endpoint.path);
  const required = (input.required ?? []).filter((name) => !inPath.includes(name));
  const others = propertiesOf(input).filter(([name]) => !inPath.includes(name));
  const isRead = endpoint.method === 'GET';
  const bodyType = others.some(([, schema]) => holdsFiles(schema))
    ? 'multipart/form-data'
    : 'application/json';
  const body = { type: 'object', properties: Object.fromEntries(others), required };
  const success =
    endpoint.output === 'file'
      ? { '*/*': { schema: { type: 'string', format: 'binary' } } }
      : json(wrapped('data', jsonSchemaOf(endpoint.output, 'output')));
  return {
    summary: endpoint.summary,
    tags: [endpoint.path.startsWith('/auth/') ? 'auth' : endpoint.path.split('/')[2]],
    'x-access': endpoint.access,
    ...(accessesOf(endpoint).length > 1 && { 'x-also-open-to': accessesOf(endpoint).slice(1) }),
    security: endpoint.access === 'public' ? [] : [{ bearer: [] }],
    parameters: propertiesOf(input).flatMap(([name, schema]) => {
      if (inPath.includes(name)) return [parameterOf(name, schema, 'path', true)];
      return isRead ? [parameterOf(name, schema, 'query', required.includes(name))] : [];
    }),
    ...(!isRead &&
      others.length > 0 && { requestBody: { required: true, content: { [bodyType]: { schema: body } } } }),
    responses: {
      200: { description: 'Success', content: success },
      default: { $ref: '#/components/responses/Failure' },
    },
  };
}

export function openApiDocument(endpoints: readonly Endpoint[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const endpoint of endpoints) {
    paths[endpoint.path] = {
      ...paths[endpoint.path],
      [endpoint.method.toLowerCase()]: operationOf(endpoint),
    };
  }
  const error = {
    type: 'object',
    required: ['message'],
    properties: {
      message: { type: 'string' },
      fields: { type: 'object', additionalProperties: { type: 'string' } },
    },
  };
  const description = Object.entries(FAILURES)
    .map(([status, meaning]) => `${status}: ${meaning}.`)
    .join(' ');
  return {
    openapi: '3.1.0',
    info: { title: 'Precinct API', version: '1' },
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      responses: { Failure: { description, content: json(wrapped('error', error)) } },
    },
  };
}
