import type { DataEndpoint, Endpoint, InputOf, OutputOf, Progress } from '@precinct/shared-api';
import type { AxiosProgressEvent, AxiosResponse, InternalAxiosRequestConfig } from 'axios';
import { http } from '../api/transport';
import { decodeRequest, matchPath } from './decode-request';

type Request = InternalAxiosRequestConfig;

/** An answer as it travels. Anything else in a script is the `data` of a 200. */
class Reply {
  constructor(
    readonly status: number,
    readonly lines: object[],
    readonly headers: Record<string, string> = {},
  ) {}
}

const replyOf = (answer: unknown): Reply =>
  answer instanceof Reply ? answer : new Reply(200, [{ data: answer }]);

export const unreachable = new Reply(0, []);

export const refusal = (status: number, message = 'Refused', fields?: Record<string, string>): Reply =>
  new Reply(status, [{ error: { message, fields } }]);

export const fileNamed = (name: string): Reply =>
  new Reply(200, [], { 'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(name)}` });

/** Progress lines, then the answer. The HTTP status is 200 even if that is a refusal. */
export function withProgress(steps: Progress[], answer: unknown): Reply {
  const { status, lines } = replyOf(answer);
  return new Reply(200, [...steps.map((progress) => ({ progress })), { ...lines[0], status }]);
}

/** A test gives only the fields that it is about. */
type Answer<E extends Endpoint> = Reply | (E extends DataEndpoint ? Partial<OutputOf<E>> : never);
type Step<E extends Endpoint> =
  Answer<E> | ((input: InputOf<E>, request: Request) => Answer<E> | Promise<Answer<E>>);

const scripts = new Map<Endpoint, unknown[]>();
let received: { endpoint: Endpoint; request: Request }[] = [];
let unscripted: string[] = [];

/** Stands in for the network. It knows no business rule: it says what the test told it to say. */
export const server = {
  /** The steps answer one call each, and the last one answers every call after it. */
  on<E extends Endpoint>(endpoint: E, ...steps: [Step<E>, ...Step<E>[]]): void {
    scripts.set(endpoint, steps);
  },
  isScripted: (endpoint: Endpoint): boolean => scripts.has(endpoint),
  requests: (endpoint: Endpoint): Request[] =>
    received.filter((one) => one.endpoint === endpoint).map(({ request }) => request),
  inputs: <E extends Endpoint>(endpoint: E): InputOf<E>[] =>
    server.requests(endpoint).map((request) => decodeRequest(endpoint, request) as InputOf<E>),
  lastInput: <E extends Endpoint>(endpoint: E): InputOf<E> | undefined => server.inputs(endpoint).at(-1),
};

function endpointFor(request: Request): Endpoint | undefined {
  // `/orders/export` also fits `/orders/{id}`, so the path with the fewest parameters wins.
  const parameters = (endpoint: Endpoint) => matchPath(endpoint, request)?.length ?? Infinity;
  return [...scripts.keys()]
    .filter((one) => matchPath(one, request))
    .sort((a, b) => parameters(a) - parameters(b))[0];
}

http.defaults.adapter = async (request): Promise<AxiosResponse> => {
  const endpoint = endpointFor(request);
  if (!endpoint) {
    unscripted.push(`${request.method?.toUpperCase()} ${request.url}`);
    throw new Error('No script');
  }
  received.push({ endpoint, request });
  const steps = scripts.get(endpoint) ?? [];
  const step = steps.length > 1 ? steps.shift() : steps[0];
  const reply = replyOf(
    typeof step === 'function' ? await step(decodeRequest(endpoint, request), request) : step,
  );
  if (reply === unreachable) throw new Error('Network Error');

  let text = '';
  for (const line of reply.lines) {
    text += `${JSON.stringify(line)}\n`;
    request.onDownloadProgress?.({ event: { target: { responseText: text } } } as AxiosProgressEvent);
  }
  const data = request.responseType === 'blob' ? new Blob([text]) : text;
  return { status: reply.status, statusText: '', headers: reply.headers, data, config: request };
};

beforeEach(() => {
  scripts.clear();
  received = [];
  unscripted = [];
});

afterEach(() => {
  if (unscripted.length > 0)
    throw new Error(`No answer was scripted for ${[...new Set(unscripted)].join(', ')}`);
});
