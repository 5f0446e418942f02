import { type ColumnKind, filterTypes, type ListEndpoint } from '@precinct/shared-api';

/** For each kind of column: a value that it can hold, and the filter types that suit it besides the general ones. */
const KINDS: Record<ColumnKind, [value: string, ...types: string[]]> = {
  id: ['1', 'collection', 'number', 'percent'],
  number: ['1.5', 'collection', 'number', 'percent'],
  money: ['1.50', 'collection', 'number', 'percent'],
  percent: ['9', 'collection', 'number', 'percent'],
  text: ['a', 'collection'],
  choice: ['a', 'collection'],
  date: ['2026-04-01', 'collection', 'date'],
  instant: ['2026-04-01', 'date'],
  boolean: ['true', 'collection', 'boolean'],
  json: ['2026-04-01', 'collection', 'json_text', 'json_date', 'json_collection'],
};
const GENERAL_TYPES = ['text', 'equal', 'null', 'not-null'];

/** What is refused depends only on the kind, so one column of each kind shows it. */
const refusalsTried = new Set<ColumnKind>();

/** Sorts and filters a list in every way, and names each that gave the wrong status. */
export async function columnFaults(list: ListEndpoint, statusOf: (query: object) => Promise<number>) {
  const faults: string[] = [];
  async function expectStatus(expected: number, query: object) {
    const status = await statusOf(query);
    if (status !== expected) faults.push(`${JSON.stringify(query)} gave ${status}`);
  }

  const columns = Object.entries(list.columns).map(([key, { kind }]) => {
    const [value, ...suited] = KINDS[kind];
    return {
      key,
      kind,
      value,
      path: kind === 'json' ? `${key}.a` : key,
      types: [...GENERAL_TYPES, ...suited],
    };
  });
  for (const type of filterTypes) {
    const suited = columns.filter(({ types }) => types.includes(type));
    const filter = Object.fromEntries(suited.map(({ path, value }) => [path, { type, value }]));
    if (suited.length > 0) await expectStatus(200, { filter });
  }
  for (const { key, kind, value, path, types } of columns) {
    await expectStatus(kind === 'json' ? 422 : 200, { sortColumn: key });
    if (refusalsTried.has(kind)) continue;
    refusalsTried.add(kind);
    for (const type of filterTypes.filter((one) => !types.includes(one)))
      await expectStatus(422, { filter: { [path]: { type, value } } });
    const isText = ['text', 'choice', 'json'].includes(kind);
    await expectStatus(isText ? 200 : 422, { filter: { [path]: { type: 'equal', value: '9'.repeat(40) } } });
  }
  return faults;
}
