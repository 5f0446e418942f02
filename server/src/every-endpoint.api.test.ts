import type { Access } from '@precinct/shared-api';
import { modules } from './open-precinct';
import { usePrecinct } from './testing';
import { nameOf } from './testing/describe-endpoints';
import { samples } from './testing/samples';

const api = usePrecinct();
const endpoints = modules.flatMap(({ routes }) => routes.map(({ endpoint }) => endpoint));
const namesWith = (access: Access) =>
  endpoints
    .filter((one) => one.access === access)
    .map(nameOf)
    .sort();

describe('the API as a whole', () => {
  test('has one sample call for each endpoint, in testing/samples', () => {
    expect(
      Object.values(samples)
        .flat()
        .map(({ endpoint }) => nameOf(endpoint))
        .sort(),
    ).toEqual(endpoints.map(nameOf).sort());
  });

  test('is public only where it must be', () => {
    expect(namesWith('public')).toEqual([
      'GET /api/app-version/check',
      'GET /api/files/signed',
      'GET /api/openapi.json',
      'GET /api/tenants/case',
      'GET /api/tenants/properties',
      'GET /api/tenants/properties/{id}',
      'POST /api/tenants/case/rating',
      'POST /api/tenants/raise-case',
      'POST /api/uob/notification',
      'POST /auth/login',
      'POST /auth/logout',
      'POST /auth/password/check',
      'POST /auth/password/email',
      'POST /auth/password/reset',
      'POST /auth/refresh',
      'POST /auth/set-up',
      'POST /auth/set-up/check',
      'POST /auth/sso/finish',
      'POST /auth/sso/start',
    ]);
  });

  test('answers only the calls that finish a sign-in before it is finished', () => {
    expect(namesWith('before-two-factor')).toEqual([
      'GET /api/users/mfa',
      'GET /api/users/profile',
      'POST /api/users/mfa',
      'POST /api/users/qr-code',
      'POST /api/users/recover-secret',
      'POST /api/users/verify-code',
    ]);
    expect(namesWith('before-new-password')).toEqual([
      'GET /api/users/check-password-expired',
      'POST /api/users/change-password',
    ]);
  });

  test('describes each endpoint in the public OpenAPI document', async () => {
    const { paths } = (await api.precinct.http.inject('/api/openapi.json')).json();
    const described = Object.keys(paths).flatMap((path) =>
      Object.keys(paths[path]).map(
        (method) => `${method.toUpperCase()} ${path} ${paths[path][method]['x-access']}`,
      ),
    );
    expect(described.sort()).toEqual(endpoints.map((one) => `${nameOf(one)} ${one.access}`).sort());
  });

  test.each([
    ['/api/nothing-here', 404],
    ['/api/orders/%E0%A4%A', 422],
    [`/api/orders/${'9'.repeat(200)}`, 422],
  ])('answers the address %s in the usual form', async (url, status) => {
    const response = await api.precinct.http.inject(url);
    expect([response.statusCode, response.json()]).toEqual([
      status,
      { error: { message: expect.any(String) } },
    ]);
  });
});
