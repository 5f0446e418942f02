import { type Endpoint, pathParameters } from '@precinct/shared-api';
import type { InternalAxiosRequestConfig } from 'axios';

type Input = Record<string, unknown>;
type Shape = Record<string, { safeParse: (value: unknown) => { success: boolean } } | undefined>;

/** The values of the path's parameters, if the request is for this endpoint. */
export function matchPath(
  { method, path }: Endpoint,
  request: InternalAxiosRequestConfig,
): string[] | undefined {
  if (request.method?.toUpperCase() !== method) return undefined;
  return new RegExp(`${path.replace(/\{\w+\}/g, '([^/]+)')}$`).exec(request.url ?? '')?.slice(1);
}

/** Gathers an endpoint's one input again from the path, the query and the body. */
export function decodeRequest(endpoint: Endpoint, request: InternalAxiosRequestConfig): Input {
  const { shape } = endpoint.input as unknown as { shape: Shape };
  const fits = (name: string, value: unknown) => shape[name]?.safeParse(value).success;
  const inPath = matchPath(endpoint, request) ?? [];
  const parts: [string, string | File][] = [
    ...pathParameters(endpoint.path).map((name, at): [string, string] => [
      name,
      decodeURIComponent(inPath[at]),
    ]),
    ...(request.params ?? []),
    ...(request.data instanceof FormData ? request.data : []),
  ];

  const input: Input = typeof request.data === 'string' ? JSON.parse(request.data) : {};
  for (const [name, value] of parts) {
    if (typeof value === 'string') input[name] = fits(name, value) ? value : parsedOrText(value);
    else input[name] = fits(name, [value]) ? [...((input[name] as File[]) ?? []), value] : value;
  }
  return input;
}

function parsedOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
