export interface Schema {
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

/** By media type. */
export type Content = Record<string, { schema: Schema }>;

interface Operation {
  summary: string;
  tags: string[];
  'x-access': string;
  'x-also-open-to'?: string[];
  parameters: { name: string; in: string; required: boolean; schema?: Schema; content?: Content }[];
  requestBody?: { content: Content };
  responses: { 200: { content: Content } };
}

/** The parts of the server's OpenAPI document that the reference shows. */
export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components: { responses: { Failure: { description: string } } };
}

export interface ApiCall extends Operation {
  method: string;
  path: string;
  tag: string;
}

export function callsOf({ paths }: ApiDocument): ApiCall[] {
  return Object.entries(paths)
    .flatMap(([path, operations]) =>
      Object.entries(operations).map(([method, operation]) => ({
        ...operation,
        method: method.toUpperCase(),
        path,
        tag: operation.tags[0] ?? '',
      })),
    )
    .sort((a, b) => a.tag.localeCompare(b.tag) || a.path.localeCompare(b.path));
}

/** Those that have every word of the search. */
export function callsMatching(calls: ApiCall[], search: string): ApiCall[] {
  const words = search.toLowerCase().split(/\s+/);
  return calls.filter((one) => {
    const text = `${one.method} ${one.path} ${one.summary} ${one['x-access']}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
