import { anyOf, type Filter, type ListQuery } from '@precinct/shared-api';
import { casesApi } from '@precinct/shared-api/cases';
import { invoicesApi } from '@precinct/shared-api/finance';
import { jobsApi } from '@precinct/shared-api/jobs';
import { ordersApi } from '@precinct/shared-api/orders';
import { sql } from 'kysely';
import { caseList } from '../modules/cases/case-list';
import { jobList } from '../modules/jobs/job-list';
import { orderList } from '../modules/orders/order-list';
import { foldTally, inTransaction } from '../platform';
import { usePrecinct } from '../testing';
import { addEstate } from './add-estate';
import { planOf } from './plan';

const api = usePrecinct();
const officer = api.as('officer-0');

beforeAll(async () => {
  await inTransaction(api.precinct.newContext(), (ctx) => addEstate(ctx, planOf(0.01)));
  await sql`analyze`.execute(api.db);
}, 180_000);

describe('a page holds the rows that one plain sort would give it', () => {
  const text = (value: string) => ({ type: 'text', value }) as const;

  test.each<[string, Filter]>([
    ['planned_date', {}],
    ['planned_date', { job_status: anyOf(['Planned']) }],
    ['planned_date', { completed_at: { type: 'date', function: 'after', value: '2026-01-01' } }],
    ['planned_date', { job_number: text('job-20') }],
    ['planned_date', { job_number: text('77') }],
    ['completed_at', {}],
    ['order_number', {}],
    ['staff_in_charge_name', { job_status: anyOf(['Planned', 'Due']) }],
    ['root_path', {}],
    ['contract_name', { contract_name: text('wood') }],
    ['contract_name', {}],
    ['is_late', {}],
  ])('by %s, with the filter %j', async (sortColumn, filter) => {
    const ctx = await api.contextOf('officer-0');
    for (const sortDirection of ['asc', 'desc'] as const) {
      const direction = sql.raw(sortDirection);
      const { rows } = await sql<{ id: number; is_filled: boolean }>`
        select id, ${sql.id(sortColumn)} is not null as is_filled from ${await jobList.matching(ctx, { filter })} as jobs
        order by ${sql.id(sortColumn)} ${direction} nulls last, id ${direction}
      `.execute(api.db);
      expect(rows.length).toBeGreaterThan(100);

      const pageAt = (place: number) => Math.ceil(place / 70);
      const [last, lastFilled] = [pageAt(rows.length), pageAt(rows.filter((row) => row.is_filled).length)];
      for (const page of new Set([
        1,
        lastFilled,
        lastFilled + 1,
        pageAt(rows.length * 0.45),
        last - 1,
        last,
        last + 1,
      ])) {
        const { items, total } = await officer.call(jobsApi.list, {
          filter,
          sortColumn,
          sortDirection,
          page,
          limit: 70,
        });
        expect({ page, total, ids: items.map(({ id }) => id) }).toEqual({
          page,
          total: rows.length,
          ids: rows.slice((page - 1) * 70, page * 70).map(({ id }) => id),
        });
      }
    }
  });
});

describe('a tallied total is the count of the rows', () => {
  async function expectTrueTotals() {
    for (const person of ['admin', 'officer-0', 'officer-1', 'officer-2', 'zone']) {
      const [client, ctx] = [api.as(person), await api.contextOf(person)];
      const one: ListQuery = { limit: 1 };
      for (const query of [
        {},
        { view: 'due' },
        { view: 'soft-fm' },
        { view: 'lifts' },
        { filter: { is_late: { type: 'boolean', value: true } } },
      ] as const)
        expect((await client.call(jobsApi.list, { ...one, ...query })).total).toBe(
          await jobList.count(ctx, query),
        );
      for (const query of [{}, { view: 'opening' }, { filter: { status: anyOf(['Cancelled']) } }] as const)
        expect((await client.call(casesApi.list, { ...one, ...query })).total).toBe(
          await caseList.count(ctx, query),
        );
      for (const query of [{}, { order_type: 'Reactive' }] as const)
        expect((await client.call(ordersApi.list, { ...one, ...query })).total).toBe(
          await orderList.count(ctx, query),
        );
    }
    expect((await api.as('technician-0').call(jobsApi.list, { limit: 1 })).total).toBe(
      await jobList.count(await api.contextOf('technician-0'), {}),
    );
  }

  test('after rows are added, changed and deleted, and after the tally is folded', async () => {
    await expectTrueTotals();
    await sql`
      update jobs set job_status = 'Cancelled' where job_status = 'Planned' and id % 3 = 0;
      delete from jobs where job_status = 'Pending' and job_number like 'JOB-%-1______';
      update cases set status = 'Cancelled' where id % 7 = 0;
      update orders set order_type = 'Corrective' where order_type = 'Reactive' and id % 5 = 0;
    `.execute(api.db);
    await expectTrueTotals();

    const size = async () => (await sql`select from job_tallies`.execute(api.db)).rows.length;
    const before = await size();
    for (const table of ['job_tallies', 'case_tallies', 'order_tallies'])
      await foldTally(table).run(api.precinct.newContext(), {});
    expect(await size()).toBeLessThan(before);
    await expectTrueTotals();
  });
});

test('a duty on a zone shows an invoice only while all its orders lie there', async () => {
  const zoneOfficer = api.as('officer-1');
  const seen = async () => (await zoneOfficer.call(invoicesApi.list, { limit: -1 })).items;
  const [invoice, neighbour] = await seen();
  const isSeen = async () => (await seen()).some(({ id }) => id === invoice!.id);
  const near = new Set((await seen()).map(({ id }) => id));
  const all = await officer.call(invoicesApi.list, { limit: -1 });
  const far = all.items.find(({ id, contract_id }) => contract_id === invoice!.contract_id && !near.has(id));
  const addLineOf = ({ id }: { id: number }, line_number: number) =>
    sql`
      insert into ap_invoice_lines (
        ap_invoice_id, line_number, order_item_id, quantity, unit_price, tax_version_id, tax_rate, billable_amount, billable_tax_amount, billable_total_amount
      )
      select ${invoice!.id}, ${line_number}, order_item_id, 1, 0, tax_version_id, 9, 0, 0, 0 from ap_invoice_lines where ap_invoice_id = ${id}
    `.execute(api.db);

  await addLineOf(neighbour!, 2);
  expect(await isSeen()).toBe(true);
  await addLineOf(far!, 3);
  expect(await isSeen()).toBe(false);
  await sql`delete from ap_invoice_lines where ap_invoice_id = ${invoice!.id} and line_number > 1`.execute(
    api.db,
  );
  expect(await isSeen()).toBe(true);
  await sql`
    update orders set property_id = (select sole_property_id from ap_invoices where id = ${far!.id})
    where id = (select order_id from order_items item join ap_invoice_lines on order_item_id = item.id where ap_invoice_id = ${invoice!.id})
  `.execute(api.db);
  expect(await isSeen()).toBe(false);
});
