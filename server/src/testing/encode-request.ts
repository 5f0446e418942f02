import { type Endpoint, pathParameters } from '@precinct/shared-api';
import type { InjectOptions } from 'fastify';

const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
const isFiles = (value: unknown) => [value].flat().some((one) => one instanceof File);

export const hasFiles = (input: object) => Object.values(input).some(isFiles);

async function multipart(fields: [string, unknown][]) {
  const form = new FormData();
  for (const [name, value] of fields) {
    if (isFiles(value)) for (const file of [value].flat()) form.append(name, file as File);
    else if (value !== null) form.append(name, asText(value));
  }
  const encoded = new Response(form);
  return {
    headers: { 'content-type': encoded.headers.get('content-type')! },
    payload: Buffer.from(await encoded.arrayBuffer()),
  };
}

/** Spreads an endpoint's one input over the path, the query and the body, as a browser would. */
export async function encodeRequest({ method, path }: Endpoint, input: object): Promise<InjectOptions> {
  const values = input as Record<string, unknown>;
  const url = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(asText(values[name])));
  const inPath = pathParameters(path);
  const rest = Object.entries(values).filter(
    ([name, value]) => value !== undefined && !inPath.includes(name),
  );

  if (method !== 'GET')
    return {
      method,
      url,
      ...(hasFiles(input) ? await multipart(rest) : { payload: Object.fromEntries(rest) }),
    };
  const query = rest.filter(([, value]) => value !== null).map(([name, value]) => [name, asText(value)]);
  return { method, url: `${url}?${new URLSearchParams(query)}` };
}
