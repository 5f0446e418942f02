import type { PageEntry } from '@precinct/shared-api/federation';
import { menuOf, sectionsOpenTo } from './menu';
import { sectionOf } from './sections';

const place = (group: number, order: number) => ({ group: { title: `Group ${group}`, order: group }, order });
const pages = [
  { title: 'Users', paths: ['/settings/users', '/v2/users'], access: 'users:read', menu: place(2, 1) },
  { title: 'Cases', paths: ['/v2/case', '/case/list'], access: 'case_management:read', menu: place(1, 9) },
  { title: 'Orders', paths: ['/v2/orders'], access: 'order:read', menu: place(1, 2) },
  { title: 'Order', paths: ['/v2/orders/:id'], access: 'order:read' },
  { title: 'Our orders', paths: ['/supplier-portal/orders'], access: 'order:read', menu: place(1, 1) },
] as PageEntry[];

const operations = sectionOf('/v2')!;
const admin = { isSupplier: false, can: () => true };
const officer = { isSupplier: false, can: (access: string) => access === 'order:read' };

test("a menu is ordered by group and then by place, with each page's address in that section", () => {
  expect(menuOf(operations, pages, admin).map(({ id, path }) => [id, path])).toEqual([
    ['/v2/orders', '/v2/orders'],
    ['/v2/case', '/v2/case'],
    ['/settings/users', '/v2/users'],
  ]);
});

test('a menu has only what the user may open', () => {
  expect(menuOf(operations, pages, officer).map(({ title }) => title)).toEqual(['Orders']);
});

test.each([
  ['an administrator', admin, ['/v2', '/case', '/settings']],
  ['an officer', officer, ['/v2']],
  ['a supplier', { ...admin, isSupplier: true }, ['/supplier-portal']],
])('the sections open to %s are those with something in their menu', (_, viewer, expected) => {
  expect(sectionsOpenTo(viewer, pages).map(({ path }) => path)).toEqual(expected);
});
