import {
  type DataEndpoint,
  type Endpoint,
  type InputOf,
  type OutputOf,
  PROGRESS_TYPE,
} from '@precinct/shared-api';
import { authApi } from '@precinct/shared-api/session';

type Address = Pick<Endpoint, 'method' | 'path'>;

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** Calls a portal over HTTP, as one user. */
export class Caller {
  token = '';
  progressLines = 0;

  constructor(readonly url: string) {}

  static async signIn(url: string, account: string): Promise<Caller> {
    const caller = new Caller(url);
    const credentials = { email: `${account}@precinct.test`, password: 'precinct-demo' };
    caller.token = (await caller.call(authApi.login, credentials)).access_token;
    return caller;
  }

  send({ method, path }: Address, input: object): Promise<Response> {
    const values = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined));
    const address = new URL(
      path.replace(/\{(\w+)\}/g, (_, key: string) => asText(values[key])),
      this.url,
    );
    const hasFile = Object.values(values).some((value) => value instanceof File);
    const headers = { authorization: `Bearer ${this.token}`, accept: PROGRESS_TYPE };
    if (method !== 'GET' && !hasFile)
      return fetch(address, {
        method,
        headers: { ...headers, 'content-type': 'application/json' },
        body: JSON.stringify(values),
      });

    const form = new FormData();
    for (const [key, value] of Object.entries(values)) {
      if (method === 'GET') address.searchParams.set(key, asText(value));
      else form.set(key, value instanceof File ? value : asText(value));
    }
    return fetch(address, { method, headers, body: method === 'GET' ? null : form });
  }

  async ask(address: Address, input: object): Promise<unknown> {
    const lines = (await (await this.send(address, input)).text()).trim().split('\n');
    this.progressLines = lines.length - 1;
    const answer = JSON.parse(lines.at(-1) ?? '') as { data: unknown; error?: { message: string } };
    if (answer.error) throw new Error(`${address.path}: ${answer.error.message}`);
    return answer.data;
  }

  call<E extends DataEndpoint>(endpoint: E, input: InputOf<E>): Promise<OutputOf<E>> {
    return this.ask(endpoint, input as object) as Promise<OutputOf<E>>;
  }
}
