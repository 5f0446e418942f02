import { setImmediate } from 'node:timers/promises';
import { casesApi } from '@precinct/shared-api/cases';
import { propertiesApi } from '@precinct/shared-api/contracts';
import { ordersApi } from '@precinct/shared-api/orders';
import { attachmentsApi } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import { migrations } from '../../migrations';
import {
  addCase,
  addOrder,
  addProperty,
  caseInput,
  fingerprintOf,
  NOW,
  orderInput,
  photo,
  propertyInput,
  refusal,
  statusesOf,
  usePrecinct,
} from '../../testing';
import { inTransaction } from '../context';
import { migrate } from '../db/migrate';
import { defineEvent } from '../events';
import { insertRecord, lockRecord, updateRecords } from './write-records';

const api = usePrecinct();
const manager = api.as('manager');
const keyed = (key: string) => ({ headers: { 'idempotency-key': key } });

describe('the audit trail', () => {
  test('holds who changed what, with the values before and after', async () => {
    const property = await manager.call(
      propertiesApi.create,
      propertyInput(api, { name: 'Kiosk', floors: 1 }),
    );
    await manager.call(propertiesApi.update, { ...property, floors: 2, monthly_rent: '1200.5' });
    await manager.call(propertiesApi.deleteOne, property);

    const entries = await api.db
      .selectFrom('audit_entries')
      .selectAll()
      .where('table_name', '=', 'properties')
      .where('record_id', '=', property.id)
      .orderBy('id')
      .execute();
    const by = { at: NOW, user_id: await api.userId('manager'), contract_id: property.contract_id };
    expect(entries).toMatchObject([
      { ...by, action: 'create', before: null, after: { name: 'Kiosk', floors: 1 } },
      { ...by, action: 'update' },
      { ...by, action: 'delete', before: { name: 'Kiosk', floors: 2 }, after: null },
    ]);
    expect([entries[1]!.before, entries[1]!.after]).toEqual([
      { floors: 1, monthly_rent: null },
      { floors: 2, monthly_rent: '1200.50' },
    ]);
  });

  test('does not take columns that were read beside a row for ones that it lost', async () => {
    const { id } = await manager.call(propertiesApi.create, propertyInput(api, { floors: 1 }));
    await inTransaction(await api.contextOf('manager'), async (ctx) => {
      const before = { ...(await lockRecord(ctx, 'properties', { id })), contract_name: 'Harbourside' };
      await updateRecords(ctx, 'properties', [{ before, changes: { floors: 2 } }]);
    });
    const entry = api.db.selectFrom('audit_entries').select(['before', 'after']).orderBy('id', 'desc');
    expect(await entry.executeTakeFirst()).toEqual({ before: { floors: 1 }, after: { floors: 2 } });
  });

  test.each(['delete from audit_entries', 'update audit_entries set user_id = 1', 'truncate audit_entries'])(
    'refuses "%s"',
    async (statement) => {
      await expect(sql.raw(statement).execute(api.db)).rejects.toThrow('cannot be changed');
    },
  );
});

describe('versions', () => {
  test('a stale save gets 409 and changes nothing', async () => {
    const property = await addProperty(api);
    expect(await manager.call(propertiesApi.update, { ...property, floors: 3 })).toMatchObject({
      version: 2,
    });
    const before = await fingerprintOf(api.db);
    expect(await manager.fail(propertiesApi.update, { ...property, floors: 4 })).toEqual(
      refusal(409, 'Someone else saved'),
    );
    expect(await fingerprintOf(api.db)).toEqual(before);
  });

  test('one of several parallel saves wins', async () => {
    const property = await addProperty(api);
    const saves = [1, 2, 3].map((floors) => manager.send(propertiesApi.update, { ...property, floors }));
    expect(await statusesOf(saves)).toEqual([200, 409, 409]);
  });
});

describe('Idempotency-Key', () => {
  test('makes one record of repeats, in parallel and later', async () => {
    const input = caseInput(api, { feedback_detail: 'Sent five times' });
    const send = () => manager.call(casesApi.create, input, keyed('five'));
    const answers = [...(await Promise.all([send(), send(), send(), send()])), await send()];
    expect(answers).toEqual(Array(5).fill(answers[0]));
    expect(
      await api.db
        .selectFrom('cases')
        .select('id')
        .where('feedback_detail', '=', 'Sent five times')
        .execute(),
    ).toEqual([{ id: answers[0]!.id }]);
  });

  test("is refused with other details, and is each user's own", async () => {
    const first = await manager.call(casesApi.create, caseInput(api), keyed('same'));
    expect(
      await manager.fail(casesApi.create, caseInput(api, { feedback_detail: 'Other' }), keyed('same')),
    ).toEqual(refusal(422, 'other details'));
    expect((await api.as('officer').call(casesApi.create, caseInput(api), keyed('same'))).id).not.toBe(
      first.id,
    );
  });

  test('tells apart two files of the same name and size', async () => {
    const owner = { attachable_type: 'cases', attachable_id: (await addCase(api)).id };
    const upload = (text: string) =>
      manager.send(
        attachmentsApi.addPhotos,
        { ...owner, photos: [new File([text], 'a.txt')] },
        keyed('file'),
      );
    expect([
      (await upload('one')).statusCode,
      (await upload('one')).statusCode,
      (await upload('two')).statusCode,
    ]).toEqual([200, 200, 422]);
  });

  test('is free again after a refusal', async () => {
    await manager.fail(
      casesApi.create,
      caseInput(api, { reported_at: '2030-01-01T00:00:00Z' }),
      keyed('retry'),
    );
    expect(await manager.call(casesApi.create, caseInput(api), keyed('retry'))).toMatchObject({
      status: 'Open',
    });
  });
});

describe('transactions', () => {
  test('document numbers have no gap or repeat, with parallel and failed saves', async () => {
    const input = orderInput(api, { order_type: 'Corrective' });
    const raised = await Promise.all([1, 2, 3, 4].map(() => manager.call(ordersApi.create, input)));
    const huge = [{ description: 'Too much', quantity: '9999999', unit_price: '9999999999' }];
    expect(await manager.fail(ordersApi.create, { ...input, lines: huge })).toEqual(
      refusal(422, 'too large'),
    );
    raised.push(await manager.call(ordersApi.create, input));
    const numbers = raised.map(({ order_number }) => Number(/^CWO-2026-(\d{5})$/.exec(order_number)?.[1]));
    expect(numbers.map((number) => number - Math.min(...numbers)).sort()).toEqual([0, 1, 2, 3, 4]);
  });

  test('a subscriber that throws undoes the publisher and the subscribers before it', async () => {
    const event = defineEvent<string>();
    const ctx = await api.contextOf('admin');
    const subscriptions = [
      event.subscribe(async (trx, name) => void (await insertRecord(trx, 'roles', { name }))),
      event.subscribe(() => Promise.reject(new Error('Vetoed'))),
    ];
    const before = await fingerprintOf(api.db);
    const action = inTransaction({ ...ctx, services: { ...ctx.services, subscriptions } }, async (trx) => {
      await insertRecord(trx, 'roles', { name: 'Publisher' });
      await event.publish(trx, 'Subscriber');
    });
    await expect(action).rejects.toThrow('Vetoed');
    expect(await fingerprintOf(api.db)).toEqual(before);
  });

  test("a failure after an event undoes the subscribers' work", async () => {
    const { id } = await addOrder(api, { case_id: (await addCase(api)).id }, ['Completed']);
    const before = await fingerprintOf(api.db);
    expect(
      await manager.fail(ordersApi.setStatus, { id, status: 'Verified', files: [photo('run.exe')] }),
    ).toEqual(refusal(422, 'File format'));
    expect(await fingerprintOf(api.db)).toEqual(before);
  });

  test("the job queue's own commit cannot commit half of another transaction", async () => {
    const before = await fingerprintOf(api.db);
    let queueWork: Promise<unknown> | undefined;
    const action = inTransaction(api.precinct.newContext(), async (trx) => {
      await insertRecord(trx, 'roles', { name: 'First half' });
      // pg-boss sends its upkeep like this, at any moment.
      queueWork = api.precinct.engine.executeSql('begin; select count(*) from pgboss.job; commit;');
      await setImmediate();
      await insertRecord(trx, 'roles', { name: 'Second half' });
      throw new Error('Undone');
    });
    await expect(action).rejects.toThrow('Undone');
    await queueWork;
    expect(await fingerprintOf(api.db)).toEqual(before);
  });
});

describe('both engines', () => {
  test.each([
    ['int8', '9007199254740991', 9007199254740991],
    ['numeric', '12345678901234567.10', '12345678901234567.10'],
    ['date', '2026-03-31', '2026-03-31'],
    ['timestamptz', '2026-04-01T00:30:00.25+08:00', '2026-03-31T16:30:00.250Z'],
  ])('read %s alike, also in arrays', async (name, text, value) => {
    const type = sql.raw(name);
    const { rows } = await sql`
      select ${text}::${type} as one, array[${text}::${type}, null] as many, ${[text]}::${type}[] as sent, '{}'::${type}[] as none
    `.execute(api.db);
    expect(rows).toEqual([{ one: value, many: [value, null], sent: [value], none: [] }]);
  });

  test('refuse an int8 that a number cannot hold, and carry on', async () => {
    await expect(sql`select 9007199254740993::int8`.execute(api.db)).rejects.toThrow('does not fit');
    expect((await sql`select 1 as one`.execute(api.db)).rows).toEqual([{ one: 1 }]);
  });

  test('keep a store from a newer release untouched', async () => {
    const older = Object.fromEntries(Object.entries(migrations).slice(0, -1));
    await expect(migrate(api.db, older)).rejects.toThrow('written by a newer Precinct');
  });
});
