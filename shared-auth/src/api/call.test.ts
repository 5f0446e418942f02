import { endpoint, field } from '@precinct/shared-api';
import { attachmentsApi, filesApi } from '@precinct/shared-api/platform';
import { authApi, profileApi } from '@precinct/shared-api/session';
import { KEYS, readToken, remembered } from '../session/local-data';
import { sessionStore } from '../session/session-store';
import { fileNamed, refusal, savedFiles, server, signInAs, unreachable, withProgress } from '../testing';
import { call, download } from './call';
import { configureApi } from './transport';

const read = profileApi.get;
const showFailure = jest.fn();
const stage = () => sessionStore.getState().stage;
const tokensSent = () => server.requests(read).map(({ headers }) => headers.Authorization);

beforeEach(() => {
  showFailure.mockClear();
  configureApi({ showFailure, apiUrl: '', authUrl: '' });
  signInAs();
});

test('a call carries the token and the app header, and resolves to the data', async () => {
  server.on(read, { name: 'Mei Lin' });
  expect(await call(read, {})).toEqual({ name: 'Mei Lin' });
  expect(server.requests(read)[0].headers).toMatchObject({
    Authorization: 'Bearer first',
    'X-App': 'precinct-web',
  });
});

test('only sign-in calls go to the auth host, and only they carry its cookie', async () => {
  configureApi({ apiUrl: 'https://api.example', authUrl: 'https://auth.example' });
  server.on(read, {});
  server.on(authApi.logout, {});
  await Promise.all([call(read, {}), call(authApi.logout, {})]);
  expect([...server.requests(read), ...server.requests(authApi.logout)]).toMatchObject([
    { url: 'https://api.example/api/users/profile', withCredentials: false },
    { url: 'https://auth.example/auth/logout', withCredentials: true },
  ]);
});

test.each([
  ['a server fault', refusal(500), 500],
  ['an unreachable server', unreachable, 0],
])('%s rejects and keeps the session', async (_, answer, status) => {
  server.on(read, answer);
  await expect(call(read, {})).rejects.toMatchObject({ status });
  expect([stage(), readToken()]).toEqual(['ready', 'first']);
});

describe('403', () => {
  test("signs out and clears all the portal's local data", async () => {
    remembered(7, 'list.orders').write('sort=id:asc');
    localStorage.setItem('another-app', 'kept');
    server.on(read, refusal(403));
    await expect(call(read, {})).rejects.toMatchObject({ status: 403 });
    expect(sessionStore.getState()).toMatchObject({ stage: 'signed-out', profile: null, roles: null });
    expect(Object.keys(localStorage)).toEqual(['another-app']);
  });

  test('for an older token leaves the session that replaced it', async () => {
    server.on(read, () => {
      localStorage.setItem(KEYS.token, 'newer');
      return refusal(403);
    });
    await expect(call(read, {})).rejects.toMatchObject({ status: 403 });
    expect([stage(), readToken()]).toEqual(['ready', 'newer']);
  });
});

describe('422', () => {
  test("shows the server's message and rejects with the fields", async () => {
    server.on(read, refusal(422, 'Feedback Detail is required', { detail: 'Required' }));
    await expect(call(read, {})).rejects.toMatchObject({ status: 422, fields: { detail: 'Required' } });
    expect(showFailure.mock.calls).toEqual([['Feedback Detail is required']]);
  });

  test('says Issue for Feedback Detail on a hot-button address', async () => {
    const hotButton = endpoint('POST /api/cases/hot-button', {
      summary: 'Log a hot-button case',
      access: 'signed-in',
      input: field.nothing,
      output: field.message,
    });
    server.on(hotButton, refusal(422, 'Feedback Detail is required'));
    await expect(call(hotButton, {})).rejects.toThrow('Issue is required');
    expect(showFailure.mock.calls).toEqual([['Issue is required']]);
  });

  test('is left to a quiet caller', async () => {
    server.on(read, refusal(422, 'No'));
    await expect(call(read, {}, { quiet: true })).rejects.toThrow('No');
    expect(showFailure).not.toHaveBeenCalled();
  });
});

describe('401', () => {
  const acceptOnly = (token: string) =>
    server.on(read, (_, { headers }) =>
      headers.Authorization === `Bearer ${token}` ? { id: 7 } : refusal(401),
    );

  beforeEach(() => server.on(authApi.refresh, { access_token: 'second' }));
  afterEach(() => Object.assign(navigator, { locks: undefined }));

  test('gets one refresh and a retry', async () => {
    acceptOnly('second');
    expect(await call(read, {})).toEqual({ id: 7 });
    expect(tokensSent()).toEqual(['Bearer first', 'Bearer second']);
    expect(readToken()).toBe('second');
  });

  test('on concurrent calls shares one refresh', async () => {
    acceptOnly('second');
    expect(await Promise.all([1, 2, 3].map(() => call(read, {})))).toEqual([{ id: 7 }, { id: 7 }, { id: 7 }]);
    expect(server.requests(authApi.refresh)).toHaveLength(1);
  });

  test("a second time signs out, and keeps the user's preferences", async () => {
    remembered(7, 'list.orders').write('sort=id:asc');
    server.on(read, refusal(401));
    await expect(call(read, {})).rejects.toMatchObject({ status: 401 });
    expect(tokensSent()).toEqual(['Bearer first', 'Bearer second']);
    expect(server.requests(authApi.refresh)).toHaveLength(1);
    expect(sessionStore.getState()).toMatchObject({ stage: 'signed-out', leftByChoice: false });
    expect(Object.keys(localStorage)).toEqual(['precinct.user-7.list.orders']);
  });

  test('signs out without a retry when the refresh is refused', async () => {
    server.on(read, refusal(401));
    server.on(authApi.refresh, refusal(401));
    await expect(call(read, {})).rejects.toMatchObject({ status: 401 });
    expect(tokensSent()).toEqual(['Bearer first']);
    expect([stage(), readToken()]).toEqual(['signed-out', null]);
  });

  test('reuses the refresh of another tab that held the lock', async () => {
    const request = (_: string, work: () => Promise<void>) => {
      localStorage.setItem(KEYS.token, 'theirs');
      return work();
    };
    Object.assign(navigator, { locks: { request } });
    acceptOnly('theirs');
    expect(await call(read, {})).toEqual({ id: 7 });
    expect(server.requests(authApi.refresh)).toEqual([]);
  });

  test.each([
    ['unreachable', unreachable],
    ['failing', refusal(503)],
  ])('keeps the session if the server is %s during the refresh, and recovers', async (_, answer) => {
    acceptOnly('second');
    server.on(authApi.refresh, answer, { access_token: 'second' });
    await expect(call(read, {})).rejects.toMatchObject({ status: 0 });
    expect([stage(), readToken()]).toEqual(['ready', 'first']);
    expect(await call(read, {})).toEqual({ id: 7 });
  });

  test.each([
    ['a sign-out', null],
    ["someone else's sign-in", 'someone-else'],
  ])('does not undo %s made during the refresh, or retry under it', async (_, token) => {
    server.on(read, refusal(401));
    server.on(authApi.refresh, () => {
      localStorage.clear();
      if (token) {
        signInAs({ profile: { id: 8 } });
        localStorage.setItem(KEYS.token, token);
      }
      return { access_token: 'second' };
    });
    await expect(call(read, {})).rejects.toMatchObject({ status: 401 });
    expect(readToken()).toBe(token);
    expect(tokensSent()).toEqual(['Bearer first']);
  });

  test('from a wrong password is not a reason to refresh', async () => {
    server.on(authApi.login, refusal(401, 'Wrong email or password'));
    await expect(call(authApi.login, { email: 'a@example.com', password: 'x' })).rejects.toThrow(
      'Wrong email',
    );
    expect(server.requests(authApi.refresh)).toEqual([]);
  });
});

describe('progress lines', () => {
  const steps = [
    { step: 'Checking', done: 1, total: 2 },
    { step: 'Saving', done: 2, total: 2 },
  ];

  test('are reported in order before the answer', async () => {
    const onProgress = jest.fn();
    server.on(attachmentsApi.delete, withProgress(steps, { total: 2 }));
    expect(await call(attachmentsApi.delete, { ids: [1, 2] }, { onProgress })).toEqual({ total: 2 });
    expect(onProgress.mock.calls.flat()).toEqual(steps);
    expect(server.requests(attachmentsApi.delete)[0].headers.Accept).toBe('application/x-ndjson');
  });

  test('may end in a refusal, although the HTTP status was 200', async () => {
    server.on(attachmentsApi.delete, withProgress(steps, refusal(422, 'Line 3 is bad')));
    await expect(call(attachmentsApi.delete, {}, { onProgress: jest.fn() })).rejects.toMatchObject({
      status: 422,
    });
    expect(showFailure.mock.calls).toEqual([['Line 3 is bad']]);
  });

  test('that stop short of an answer are a failure', async () => {
    server.on(attachmentsApi.delete, withProgress(steps, undefined));
    await expect(call(attachmentsApi.delete, {}, { onProgress: jest.fn() })).rejects.toThrow(
      'no proper answer',
    );
  });
});

describe('a download', () => {
  test("is saved under the server's name", async () => {
    server.on(filesApi.download, fileNamed('报价 1.pdf'));
    await download(filesApi.download, { ids: [4] });
    expect(savedFiles).toEqual(['报价 1.pdf']);
  });

  test('that is refused saves nothing', async () => {
    server.on(filesApi.download, refusal(404, 'No such file'));
    await expect(download(filesApi.download, { ids: [4] })).rejects.toThrow('No such file');
    expect(savedFiles).toEqual([]);
  });
});
