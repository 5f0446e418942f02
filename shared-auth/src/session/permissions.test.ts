import { dutyWith } from '../testing';
import { allows } from './permissions';

const officer = {
  is_super: false,
  data: [dutyWith(['order:read']), dutyWith(['order:update'], { contract_id: 2, lft: '0002', rgt: '0003' })],
};

test.each([
  ['public', true, true, true],
  ['signed-in', false, true, true],
  ['order:read', false, true, true],
  ['ORDER:read', false, true, true],
  ['order:delete', false, false, true],
  ['users:read', false, false, true],
  ['super-user', false, false, true],
])('%s: signed out %s, officer %s, super user %s', (access, ...expected) => {
  const users = [null, officer, { is_super: true, data: [] }];
  expect(users.map((roles) => allows(roles, access as never))).toEqual(expected);
});

test('a flag that is off gives nothing', () => {
  const duty = dutyWith([], { roles: { order: { read: false } } });
  expect(allows({ is_super: false, data: [duty] }, 'order:read')).toBe(false);
});

test('a duty on a whole contract covers all of it, and no other', () => {
  expect(allows(officer, 'order:read', { contract_id: 1 })).toBe(true);
  expect(allows(officer, 'order:read', { contract_id: 1, lft: '0009' })).toBe(true);
  expect(allows(officer, 'order:read', { contract_id: 2, lft: '0002' })).toBe(false);
});

test.each([
  ['its own node', { lft: '0002' }, true],
  ['a node below it', { lft: '00020007' }, true],
  ['the node before it', { lft: '0001' }, false],
  ['the node at its rgt', { lft: '0003' }, false],
  ['the contract as a whole', {}, false],
  ['any part of the contract', { anywhere: true }, true],
  ['the same keys in another contract', { contract_id: 1, lft: '0002', anywhere: true }, false],
])('a subtree duty and %s', (_, place, expected) => {
  expect(allows(officer, 'order:update', { contract_id: 2, ...place })).toBe(expected);
});
