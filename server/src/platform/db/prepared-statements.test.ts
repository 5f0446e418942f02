import type pg from 'pg';
import { withPreparedStatements } from './prepared-statements';

async function namesOf(...statements: [text: string, ...values: unknown[]][]) {
  const names: (string | undefined)[] = [];
  const connection = { query: ({ name }: { name?: string }) => Promise.resolve(names.push(name)) };
  const pool = withPreparedStatements({ connect: () => Promise.resolve(connection) } as unknown as pg.Pool);
  for (const [text, ...values] of statements) await (await pool.connect()).query(text, values);
  return names;
}

test("a transaction's statements are prepared once each, and other reads only when marked", async () => {
  expect(
    await namesOf(
      ['a', 1],
      ['begin'],
      ['a', 1],
      ['rollback to savepoint x'],
      ['b', 1],
      ['a', 2],
      ['commit'],
      ['a', 1],
      ['c /* by key */', 1],
    ),
  ).toEqual([undefined, undefined, 's0', undefined, 's1', 's0', undefined, undefined, 's2']);
});

test('a statement that carries many rows is planned afresh', async () => {
  expect(await namesOf(['begin'], ['a', Array(101).fill(1)], ['a', 'x'.repeat(5_001)])).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a connection keeps only so many', async () => {
  const names = await namesOf(
    ['begin'],
    ...Array.from({ length: 400 }, (_, at): [string, number] => [`select ${at}`, 1]),
  );
  expect(new Set(names.filter(Boolean)).size).toBe(300);
});
