import { limits } from '@precinct/shared-api';
import { casesApi } from '@precinct/shared-api/cases';
import { attachmentsApi } from '@precinct/shared-api/platform';
import { authApi } from '@precinct/shared-api/session';
import { addOrder, photo, refusal, usePrecinct } from '../../testing';

const api = usePrecinct();
const officer = api.as('officer');
const many = <Item>(length: number, item: (at: number) => Item) =>
  Array.from({ length }, (_, at) => item(at));
const fileOf = (name: string, bytes: number) => new File([Buffer.alloc(bytes, 'x')], name);

describe('an upload', () => {
  let owner: { attachable_type: string; attachable_id: number; attachment_type: string };
  beforeAll(async () => {
    owner = { attachable_type: 'orders', attachable_id: (await addOrder(api)).id, attachment_type: 'Other' };
  });

  test('may be a CSV file that is larger than any other', async () => {
    const photos = [fileOf('a.csv', limits.fileBytes + 1)];
    expect((await officer.call(attachmentsApi.addPhotos, { ...owner, photos })).ids).toHaveLength(1);
  });

  test.each([
    ['as CSV 50 MB', () => ({ photos: [fileOf('a.csv', limits.csvBytes + 1)] })],
    ['at most 20 files', () => ({ photos: many(limits.filesPerUpload + 1, () => photo()) })],
    [
      'at most 100 MB of files',
      () => ({ photos: many(5, () => fileOf('a.txt', limits.uploadBytes / 5 + 1)) }),
    ],
    [
      'text is larger than 1 MB',
      () => ({ photos: [photo()], a: 'x'.repeat(600_000), b: 'x'.repeat(600_000) }),
    ],
    [
      'too many fields',
      () => ({ photos: [photo()], ...Object.fromEntries(many(101, (at) => [`f${at}`, 'x'])) }),
    ],
  ])('is refused with "%s"', async (words, more) => {
    expect(await officer.fail(attachmentsApi.addPhotos, { ...owner, ...more() })).toEqual(
      refusal(422, words),
    );
  });
});

test.each([
  ['larger than 1 MB', 'x'.repeat(limits.bodyBytes)],
  ['nested more than 8 levels', JSON.parse(`${'['.repeat(20)}${']'.repeat(20)}`)],
])('a body is refused as %s', async (words, email) => {
  expect(await api.visitor().fail(authApi.login, { email, password: 'x' })).toEqual(refusal(422, words));
});

describe('a list', () => {
  const among = (count: number) => ({ id: { type: 'collection', value: many(count, (at) => at + 1) } });
  const holding = (length: number) => ({ type: 'text', value: 'x'.repeat(length) });

  test('takes its largest page and filter', async () => {
    const answer = await officer.send(casesApi.list, {
      limit: limits.listRows,
      filter: among(limits.filterValues),
    });
    expect(answer.json().data.total).toBeGreaterThan(0);
  });

  test.each([
    ['to 5000', { limit: limits.listRows + 1 }],
    ['at most 500 values', { filter: among(limits.filterValues + 1) }],
    ['at most 200 characters', { filter: { subject: holding(limits.filterText + 1) } }],
    [
      'at most 150 conditions',
      { filter: Object.fromEntries(many(limits.filterConditions + 1, (at) => [`c${at}`, holding(1)])) },
    ],
  ])('is refused with "%s"', async (words, input) => {
    expect(await officer.fail(casesApi.list, input as never)).toEqual(refusal(422, words));
  });

  test('is refused a selection of too many rows', async () => {
    const ids = many(limits.bulkRows + 1, (at) => 1_000_000 + at);
    expect(await officer.fail(attachmentsApi.delete, { ids })).toEqual(refusal(422, 'at most 50,000 rows'));
  });
});

test('an address has room for a long filter, and one that is longer still is refused in words', async () => {
  const origin = await api.precinct.http.listen({ host: '127.0.0.1', port: 0 });
  const get = (length: number) => fetch(`${origin}/api/cases?filter=${'x'.repeat(length)}`);
  expect((await get(limits.addressBytes - 1_000)).status).toBe(401);
  const answer = await get(limits.addressBytes);
  expect({ status: answer.status, ...(await answer.json()).error }).toEqual(
    refusal(431, 'longer than 64 KB'),
  );
});
