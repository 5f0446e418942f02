import { authApi } from '@precinct/shared-api/session';
import { DEMO_PASSWORD, type PersonKey } from '../demo/people';
import { openPrecinct } from '../open-precinct';
import { loadActor } from '../platform/access/actor';
import { startSession } from '../platform/auth/sessions';
import type { Config } from '../platform/config';
import type { Context } from '../platform/context';
import type { Platform } from '../platform/start-platform';
import { Client } from './client';
import { type DemoIds, readDemoIds } from './demo-ids';
import { configOf, createStore, NOW, removeStore, type Store, templateStore } from './stores';

/** The part of an email address before `@precinct.test`: a demo account, or one from `addUser`. */
export type Person = PersonKey | (string & {});

export class TestApi {
  precinct!: Platform;
  ids!: DemoIds;
  /** Stands still, and returns to `NOW` after each test. */
  readonly clock = {
    now: new Date(NOW),
    set: (instant: string | number) => void (this.clock.now = new Date(instant)),
    advance: (milliseconds: number) => this.clock.set(this.clock.now.getTime() + milliseconds),
  };

  get db() {
    return this.precinct.engine.db;
  }

  /** A signed-in browser, without the cost of a password check. It takes a new session when the clock moves. */
  as(person: Person) {
    let session: { at: Date; token: Promise<string> } | undefined;
    const start = async () =>
      (await startSession(this.precinct.newContext(), await this.userId(person))).access;
    return new Client(
      () => this.precinct.http,
      () => {
        if (session?.at.getTime() !== this.clock.now.getTime())
          session = { at: this.clock.now, token: start() };
        return session.token;
      },
    );
  }

  /** A browser that is signed out, or that holds just this token. */
  visitor(token?: string) {
    return new Client(
      () => this.precinct.http,
      () => token,
    );
  }

  /** A browser that went through the real sign-in. Its token is never renewed. */
  async signIn(person: Person, password = DEMO_PASSWORD) {
    const visitor = this.visitor();
    const { access_token } = await visitor.call(authApi.login, {
      email: `${person}@precinct.test`,
      password,
    });
    return Object.assign(this.visitor(access_token), { cookies: visitor.cookies });
  }

  async userId(person: Person) {
    const user = this.db.selectFrom('users').select('id').where('email', '=', `${person}@precinct.test`);
    return (await user.executeTakeFirstOrThrow()).id;
  }

  /** For calling an operation directly, below HTTP. */
  async contextOf(person: Person): Promise<Context> {
    return { ...this.precinct.newContext(), actor: (await loadActor(this.db, await this.userId(person)))! };
  }
}

/** Gives the test file a server on its own copy of the demo estate. The file's tests share that copy. */
export function usePrecinct(settings?: Partial<Config>) {
  const api = new TestApi();
  let store: Store;

  beforeAll(async () => {
    store = await createStore(templateStore());
    api.precinct = await openPrecinct({ ...configOf(store), ...settings }, () => api.clock.now);
    api.ids = await readDemoIds(api.db);
  });
  afterEach(() => api.clock.set(NOW));
  afterAll(async () => {
    await api.precinct?.close();
    await removeStore(store);
  });
  return api;
}
