import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { DataEndpoint, ErrorBody, InputOf, OutputOf } from '@precinct/shared-api';
import { authApi } from '@precinct/shared-api/session';
import { DEMO_PASSWORD, emailOf, type PersonKey } from '../../demo/people';
import { ACCESS_LIFE } from '../../platform/auth/sessions';
import { encodeRequest } from '../encode-request';
import type { Random } from './seeded';

/** A connection that broke under a call, or was refused, or a call that hung. Anything else is an HTTP status. */
export type Outcome = number | 'cut off' | 'no server' | 'hung';

interface Answer {
  outcome: Outcome;
  data?: unknown;
  error?: ErrorBody;
}

/** Calls as a careful program does: with an Idempotency-Key, and again until it is answered. */
export class Caller {
  /** How often each came. */
  readonly outcomes = new Map<Outcome, number>();
  readonly messages = new Map<Outcome, Set<string>>();
  isAbandoned = false;
  private readonly sessions = new Map<PersonKey, { token: string; renewAt: number }>();

  constructor(
    private readonly urls: string[],
    private readonly random: Random,
  ) {}

  count(...outcomes: Outcome[]) {
    return outcomes.reduce<number>((sum, outcome) => sum + (this.outcomes.get(outcome) ?? 0), 0);
  }

  /** Some are sent twice at once, and some again after their answer. All must get the same one. */
  async write<E extends DataEndpoint>(person: PersonKey, endpoint: E, input: InputOf<E>) {
    const headers = { 'idempotency-key': randomUUID(), authorization: await this.signIn(person) };
    const send = () => this.insist(endpoint, input as object, headers);
    const way = this.random(10);
    const answers = way === 0 ? await Promise.all([send(), send()]) : [await send()];
    if (way === 1) answers.push(await send());
    if (new Set(answers.map((answer) => JSON.stringify(answer))).size > 1)
      throw new Error(`A repeat of ${endpoint.path} got another answer`);
    return answers[0] as OutputOf<E>;
  }

  private async signIn(person: PersonKey) {
    if ((this.sessions.get(person)?.renewAt ?? 0) < Date.now()) {
      const tokens = await this.insist(
        authApi.login,
        { email: emailOf(person), password: DEMO_PASSWORD },
        {},
      );
      const token = (tokens as OutputOf<typeof authApi.login>).access_token;
      this.sessions.set(person, { token, renewAt: Date.now() + ACCESS_LIFE / 2 });
    }
    return `Bearer ${this.sessions.get(person)!.token}`;
  }

  private async insist(endpoint: DataEndpoint, input: object, headers: object) {
    while (!this.isAbandoned) {
      const { outcome, data, error } = await this.send(endpoint, input, headers);
      this.outcomes.set(outcome, this.count(outcome) + 1);
      if (outcome === 200) return data;
      if (error) this.messages.set(outcome, (this.messages.get(outcome) ?? new Set()).add(error.message));
      if (typeof outcome === 'number' && outcome < 500 && outcome !== 409)
        throw new Error(`${endpoint.path} gave ${outcome}: ${error?.message}`);
      await setTimeout(200);
    }
    throw new Error('Abandoned');
  }

  private async send(endpoint: DataEndpoint, input: object, headers: object): Promise<Answer> {
    const { url, payload, headers: own } = await encodeRequest(endpoint, input);
    try {
      const response = await fetch(`${this.urls[this.random(this.urls.length)]}${url as string}`, {
        method: endpoint.method,
        headers: { 'content-type': 'application/json', ...(own as object), ...headers },
        body: Buffer.isBuffer(payload) ? new Uint8Array(payload) : JSON.stringify(payload),
        signal: AbortSignal.timeout(60_000),
      });
      return { outcome: response.status, ...((await response.json()) as object) };
    } catch (error) {
      const { name, cause } = error as Error & { cause?: { code?: string } };
      if (name === 'TimeoutError') return { outcome: 'hung' };
      return { outcome: cause?.code === 'ECONNREFUSED' ? 'no server' : 'cut off' };
    }
  }
}
