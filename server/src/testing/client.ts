import type {
  DataEndpoint,
  Endpoint,
  ErrorBody,
  FileEndpoint,
  InputOf,
  OutputOf,
} from '@precinct/shared-api';
import type { FastifyInstance, InjectOptions } from 'fastify';
import { encodeRequest } from './encode-request';

export interface Failure extends ErrorBody {
  status: number;
}

/** One browser: it sends its token, and keeps the cookies that it is given. */
export class Client {
  cookies: Record<string, string> = {};

  constructor(
    private readonly http: () => FastifyInstance,
    private readonly token: () => Promise<string> | string | undefined = () => undefined,
  ) {}

  /** The whole response, whatever its status. The input is unchecked, and `overrides` go into the request. */
  async send(endpoint: Endpoint, input: object = {}, overrides: InjectOptions = {}) {
    const request = await encodeRequest(endpoint, input);
    const token = await this.token();
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...request.headers,
      ...overrides.headers,
    };
    const response = await this.http().inject({ cookies: this.cookies, ...request, ...overrides, headers });
    for (const { name, value } of response.cookies) this.cookies[name] = value;
    return response;
  }

  /** The answer's `data`. A refusal fails the test with its message. */
  async call<E extends DataEndpoint>(
    endpoint: E,
    input?: InputOf<E>,
    overrides?: InjectOptions,
  ): Promise<OutputOf<E>> {
    return (await this.succeed(endpoint, input, overrides)).json().data;
  }

  async download<E extends FileEndpoint>(endpoint: E, input?: InputOf<E>): Promise<Buffer> {
    return (await this.succeed(endpoint, input)).rawPayload;
  }

  /** The refusal, to compare with `refusal(...)`. A success fails the test. */
  async fail<E extends Endpoint>(
    endpoint: E,
    input?: InputOf<E>,
    overrides?: InjectOptions,
  ): Promise<Failure> {
    const response = await this.send(endpoint, input as object, overrides);
    if (response.statusCode === 200) throw new Error(`${endpoint.method} ${endpoint.path} was not refused`);
    return { status: response.statusCode, ...response.json().error };
  }

  private async succeed(endpoint: Endpoint, input: unknown, overrides?: InjectOptions) {
    const response = await this.send(endpoint, input as object, overrides);
    if (response.statusCode === 200) return response;
    throw new Error(`${endpoint.method} ${endpoint.path} gave ${response.statusCode}: ${response.body}`);
  }
}

/** Matches a failure with this status, whose message holds these words and is shown beside this field. */
export function refusal(status: number, words = '', field?: string) {
  return expect.objectContaining({
    status,
    message: expect.stringContaining(words),
    ...(field && { fields: expect.objectContaining({ [field]: expect.any(String) }) }),
  });
}

/** The statuses of requests that race, lowest first. */
export async function statusesOf(requests: Promise<{ statusCode: number }>[]) {
  return (await Promise.all(requests)).map(({ statusCode }) => statusCode).sort();
}
