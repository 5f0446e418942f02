import { buffer } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { SystemContext } from '../../platform';
import type { Db } from '../../platform/db/tables';
import { ledgerFaults } from '../ledger-faults';
import { type Acknowledged, hashOf, MARK, type Workload } from './workload';

const TABLES = ['cases', 'attachments', 'orders', 'ap_invoices', 'payment_vouchers', 'journals'] as const;

/** The last id in each table before the workload. */
export type Baseline = Record<(typeof TABLES)[number], number>;

export async function readBaseline(db: Db) {
  const lastIds = TABLES.map((table) => sql`(select max(id) from ${sql.table(table)}) as ${sql.id(table)}`);
  return (await sql<Baseline>`select ${sql.join(lastIds)}`.execute(db)).rows[0]!;
}

const newRows = (table: keyof Baseline, baseline: Baseline) =>
  sql`(select * from ${sql.table(table)} where id > ${baseline[table]})`;

/** The store holds each acknowledged record, and no other. */
async function lostOrRepeated({ db, services }: SystemContext, baseline: Baseline, all: Acknowledged[]) {
  const faults: string[] = [];
  for (const table of new Set(all.map((one) => one.table))) {
    const { rows } = await sql<Acknowledged['values']>`select * from ${newRows(table, baseline)} new`.execute(
      db,
    );
    const unclaimed = new Map(rows.map((row) => [row.id, row]));
    for (const { id, values, hash } of all.filter((one) => one.table === table)) {
      const row = unclaimed.get(id);
      unclaimed.delete(id);
      if (!row) faults.push(`Lost: ${table} ${id}`);
      else if (!isDeepStrictEqual(row, { ...row, ...values }))
        faults.push(`Not as acknowledged: ${table} ${id}`);
      else if (hash && hash !== hashOf(await buffer(await services.files.read(row.storage_key as string))))
        faults.push(`Damaged file: ${table} ${id}`);
    }
    for (const id of unclaimed.keys())
      faults.push(`Never acknowledged, or made twice: ${table} ${id as number}`);
  }
  return faults;
}

async function halfApplied(db: Db, baseline: Baseline, announced: number[]) {
  const fresh = (table: keyof Baseline) => newRows(table, baseline);
  const rules = [
    ...TABLES.map(
      (table) => sql`
        select 'Not one audit row: ' || ${table} || ' ' || id from ${fresh(table)} new where 1 <> (
          select count(*) from audit_entries where table_name = ${table} and record_id = new.id and action = 'create')`,
    ),
    sql`select 'No timeline: case ' || id from ${fresh('cases')} new
      where not exists (select from activity_logs where work_item_type = 'cases' and work_item_id = new.id)`,
    sql`select 'Not two lines, delivered once: order ' || id from ${fresh('orders')} new
      where order_status not in ('Verified', 'Closed')
        or 2 <> (select count(*) from order_items where order_id = new.id and qty_delivered = quantity)`,
    sql`select 'Lines differ from the total: invoice ' || id from ${fresh('ap_invoices')} new
      where total is distinct from (select sum(billable_total_amount) from ap_invoice_lines where ap_invoice_id = new.id)`,
    sql`select 'Not one payable: invoice ' || id from ${fresh('ap_invoices')} new where 1 <> (
      select count(*) from payables where item_type = 'Invoice' and document_id = new.id and total = new.total
        and settled = case new.status when 'Paid' then total else 0 end)`,
    ...Object.entries({ Invoice: 'ap_invoices', Payment: 'payment_vouchers' } as const).map(
      ([type, table]) => sql`
        select 'Not one journal: ' || ${table} || ' ' || id from ${fresh(table)} new where 1 <> (
          select count(*) from journals where source_type = ${type} and document_id = new.id
            and new.total = (select sum(amount) from journal_lines where journal_id = journals.id and amount > 0))`,
    ),
    sql`select 'A gap or a repeat in the numbers of ' || prefix || ' ' || year from document_counters join (
        select split_part(number, '-', 1) as prefix, split_part(number, '-', 2)::int as year, split_part(number, '-', 3)::int as n
        from (
          select case_number as number from cases union all select order_number from orders
          union all select invoice_number from ap_invoices union all select pv_number from payment_vouchers
          union all select journal_number from journals
        ) numbers where number ~ '^(CS|[PCR]WO|AP|PV|JV)-[0-9]{4}-[0-9]+$'
      ) taken using (prefix, year)
      group by prefix, year, last_number having count(*) <> last_number or count(distinct n) <> last_number or max(n) <> last_number`,
    // One whose server died under it is tried again only after a quarter of an hour, so it may still be waiting.
    sql`select 'Its webhook neither arrived nor waits: order ' || id from ${fresh('orders')} new where 1 <> (
      select count(*) from webhook_deliveries delivery join webhooks on webhooks.id = webhook_id and name = ${MARK}
      where (body::jsonb #>> '{data,record_ids,0}')::int = new.id and case status when 'Sent' then new.id = any(${announced}::int[])
        else exists (select from pgboss.job where name = 'deliver-webhook' and (data ->> 'id')::int = delivery.id and state < 'completed') end)`,
  ];
  const faults: string[] = [];
  for (const rule of rules) {
    const { rows } = await sql<{ fault: string }>`select fault from (${rule}) broken (fault)`.execute(db);
    faults.push(...rows.map(({ fault }) => fault));
  }
  return faults;
}

export async function storeFaults(ctx: SystemContext, baseline: Baseline, workload: Workload) {
  return [
    ...(await lostOrRepeated(ctx, baseline, workload.acknowledged)),
    ...(await halfApplied(ctx.db, baseline, [...workload.announced])),
    ...(await ledgerFaults(ctx.db)),
  ];
}
