import { typeParsers } from './type-parsers';

test.each([
  '2026-04-01 10:00:00+00',
  '2026-04-01 10:00:00.5+00',
  '2026-04-01 23:59:59.999999+00',
  '2026-04-01 10:00:00.123+08',
])('the instant %s is read as a Date would write it', (text) => {
  expect(typeParsers.find(({ name }) => name === 'timestamptz')?.parse(text)).toBe(
    new Date(text).toISOString(),
  );
});
