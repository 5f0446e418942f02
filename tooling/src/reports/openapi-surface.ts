import { type Fact, STEP, type Surface } from './surface';

interface Schema {
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
}

type Content = Record<string, { schema: Schema }>;

interface Operation {
  'x-access': string;
  parameters: { name: string; required: boolean; schema?: Schema; content?: Content }[];
  requestBody?: { content: Content };
  responses: { 200: { content: Content } };
}

const BOUNDS = ['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems'];

function add(surface: Surface, path: string, schema: Schema, flow: Fact['flow'], required: boolean): void {
  const forms = schema.anyOf ?? [schema];
  const types = forms.flatMap(
    (form) => form.enum?.map((value) => JSON.stringify(value)) ?? form.type ?? 'unknown',
  );
  const bounds = forms.flatMap((form) => Object.entries(form).filter(([name]) => BOUNDS.includes(name))) as [
    string,
    number,
  ][];
  surface[path] = { flow, required, types, bounds: Object.fromEntries(bounds) };
  for (const form of forms) {
    for (const [name, member] of Object.entries(form.properties ?? {}))
      add(surface, path + STEP + name, member, flow, form.required?.includes(name) ?? false);
    const item = form.items ?? form.additionalProperties;
    if (typeof item === 'object') add(surface, `${path}${STEP}[]`, item, flow, false);
  }
}

const schemaIn = (content: Content | undefined): Schema =>
  Object.values(content ?? {})[0]?.schema ?? { type: 'object' };

export function openApiSurface(document: { paths: Record<string, Record<string, Operation>> }): Surface {
  const surface: Surface = {};
  for (const [path, operations] of Object.entries(document.paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      const call = `${method.toUpperCase()} ${path}`;
      // Any other access rule would lock out some caller, so it reads as a type that the old one does not cover.
      surface[call] = { flow: 'out', required: true, types: [`for ${operation['x-access']}`] };
      add(surface, `${call}${STEP}body`, schemaIn(operation.requestBody?.content), 'in', false);
      for (const { name, schema, content, required } of operation.parameters)
        add(surface, call + STEP + name, schema ?? schemaIn(content), 'in', required);
      add(surface, `${call}${STEP}answer`, schemaIn(operation.responses[200].content), 'out', true);
    }
  }
  return surface;
}
