import { type Endpoint, pathParameters } from '@precinct/shared-api';

export interface EncodedInput {
  path: string;
  params?: URLSearchParams;
  data?: FormData | object;
}

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
const filesIn = (value: unknown): File[] => [value].flat().filter((item) => item instanceof File);

/** Spreads an endpoint's one input over the path and either the query or the body. */
export function encodeInput({ method, path }: Endpoint, input: Record<string, unknown>): EncodedInput {
  const inPath = pathParameters(path);
  const filledPath = path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(asText(input[name])));
  const rest = Object.entries(input).filter(([name, value]) => !inPath.includes(name) && value !== undefined);
  const given = rest.filter(([, value]) => value !== null);

  if (method === 'GET')
    return {
      path: filledPath,
      params: new URLSearchParams(given.map(([name, value]) => [name, asText(value)])),
    };
  if (!given.some(([, value]) => filesIn(value).length > 0))
    return { path: filledPath, data: Object.fromEntries(rest) };

  const data = new FormData();
  for (const [name, value] of given) {
    const files = filesIn(value);
    if (files.length === 0) data.append(name, asText(value));
    for (const file of files) data.append(name, file);
  }
  return { path: filledPath, data };
}
