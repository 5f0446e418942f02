import type { Access } from '@precinct/shared-api';
import { redirectFor, type Visitor } from './guard';

const staff: Visitor = {
  stage: 'ready',
  leftByChoice: false,
  isSupplier: false,
  can: (access) => access !== 'users:read',
};
const supplier = { ...staff, isSupplier: true };
const at = (stage: Visitor['stage']): Visitor => ({ ...staff, stage });

function visit(visitor: Visitor, address: string, access: Access = 'signed-in') {
  const [pathname, query] = address.split('?');
  return redirectFor({ access, title: 'All users' }, visitor, { pathname, search: query ? `?${query}` : '' });
}

test.each(['signed-out', 'two-factor', 'new-password', 'ready'] as const)(
  'a public page is open at %s',
  (stage) => {
    expect(visit(at(stage), '/reset-password/abc', 'public')).toBeUndefined();
  },
);

test.each([
  ['signed-out', '/login'],
  ['two-factor', '/two-factor-authentication'],
  ['new-password', '/change-password'],
] as const)('at %s a protected page leads to %s, which stays', (stage, page) => {
  expect(visit(at(stage), '/v2/orders/5')).toBe(`${page}?redirect=%2Fv2%2Forders%2F5`);
  expect(visit(at(stage), page)).toBeUndefined();
});

test('the requested page and its query survive sign-in, two-factor and a new password', () => {
  const wanted = '/v2/orders?sort=total%3Adesc&page=2';
  const login = visit(at('signed-out'), wanted)!;
  const twoFactor = visit(at('two-factor'), login, 'public')!;
  const password = visit(at('new-password'), twoFactor, 'before-two-factor')!;
  expect([twoFactor, password].map((one) => one.split('?')[0])).toEqual([
    '/two-factor-authentication',
    '/change-password',
  ]);
  expect(visit(staff, password, 'before-new-password')).toBe(wanted);
});

test('signing out by choice forgets the page', () => {
  expect(visit({ ...at('signed-out'), leftByChoice: true }, '/v2/orders/5')).toBe('/login');
});

test('the login page sends a signed-in user to their own dashboard', () => {
  expect(visit(staff, '/login', 'public')).toBe('/v2/dashboard');
  expect(visit(supplier, '/login', 'public')).toBe('/supplier-portal/dashboard');
});

test.each(['https://elsewhere.example', '//elsewhere.example', '/\\elsewhere.example', 'orders', ''])(
  'a return address of "%s" is ignored',
  (redirect) => {
    expect(visit(staff, `/login?${new URLSearchParams({ redirect })}`, 'public')).toBe('/v2/dashboard');
  },
);

test.each([
  [staff, '/v2/orders'],
  [staff, '/platform'],
  [supplier, '/supplier-portal/orders'],
])('a permitted page opens (%#)', (visitor, address) => {
  expect(visit(visitor, address, 'order:read')).toBeUndefined();
});

test.each([
  ['/settings/users', '/settings', staff],
  ['/case/users', '/case', staff],
  ['/approvals/users', '/approvals', staff],
  ['/v2/users', '/v2', staff],
  ['/cases-elsewhere', '/v2', staff],
  ['/supplier-portal/users', '/supplier-portal', supplier],
])('without the permission, %s leads to the 403 page of %s', (address, section, visitor) => {
  expect(visit(visitor, address, 'users:read')).toBe(`${section}/403-forbidden?title=All+users`);
});

test('staff on a supplier page go to the dashboard', () => {
  expect(visit(staff, '/supplier-portal/orders', 'order:read')).toBe('/v2/dashboard');
});

test('a supplier stays in the supplier portal, whatever they may read', () => {
  expect(visit(supplier, '/v2/dashboard')).toBe('/supplier-portal/dashboard');
  expect(visit(supplier, '/v2/orders', 'order:read')).toBe('/supplier-portal/403-forbidden?title=All+users');
});
