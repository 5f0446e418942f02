import { addDays, equals } from '@precinct/shared-api';
import { vouchersApi } from '@precinct/shared-api/finance';
import { ordersApi } from '@precinct/shared-api/orders';
import {
  batchesApi,
  defectReportsApi,
  incomingDocumentsApi,
  type IncomingStatus,
  type IncomingVerdict,
  type LmuRequest,
  lmuRequestsApi,
  type LmuRequestStatus,
} from '@precinct/shared-api/suppliers';
import { type Context, given, HOUR, type SystemContext, todayAt } from '../../platform';
import { decideAll } from '../add-approvals';
import { call } from '../call';
import { people, type PersonKey } from '../people';
import { liftPicture } from '../pictures';
import type { Demo } from '../set-up-estates';
import { daysAgo, type Step } from '../steps';
import { type Repair, repairs, type Stage, stages } from './repair-stories';

const PREFIXES = { supplier: 'BL', lifts: 'ALE', rival: 'KBW' };

async function idOf(
  { db }: Context,
  contract_id: number,
  table: 'equipment' | 'sor_items' | 'part_locations',
  name: string,
): Promise<number> {
  const column = { equipment: 'equipment_tag', sor_items: 'sor_code', part_locations: 'name' }[table];
  const row = await db
    .selectFrom(table)
    .select('id')
    .where('contract_id', '=', contract_id)
    .where(given(column, name))
    .executeTakeFirstOrThrow();
  return row.id;
}

async function payInFull(ctx: Context, contract_id: number, supplier_id: number): Promise<void> {
  const due_by = addDays(await todayAt(ctx, contract_id), 60);
  await call(ctx, vouchersApi.run, {
    contract_id,
    due_by,
    filter: { pay_to_id: equals(supplier_id) },
    payment_mode: 'Cheque',
    submits: true,
  });
}

async function sendCheque(ctx: Context, contract_id: number, supplier_id: number): Promise<void> {
  const { id } = await ctx.db
    .selectFrom('payment_vouchers')
    .select('id')
    .where((where) => where.and({ contract_id, supplier_id, status: 'Approved' }))
    .executeTakeFirstOrThrow();
  await call(ctx, vouchersApi.pay, {
    id,
    payment_mode: 'Cheque',
    paid_date: await todayAt(ctx, contract_id),
    payment_reference: '300418',
  });
}

function stepsOf(system: SystemContext, demo: Demo, repair: Repair, index: number): Step[] {
  const { by, work, defect, rejection, sendsFile } = repair;
  const contract_id = demo.contract.lifts;
  const numbered = (kind: string): string => `${PREFIXES[by]}-${kind}-${2040 + index * 7}`;
  let defect_report_id: number | undefined;
  let request: LmuRequest;

  async function report(ctx: Context): Promise<void> {
    if (!defect) return;
    const equipment_id = await idOf(ctx, contract_id, 'equipment', repair.lift);
    const [severity, finding] = defect;
    defect_report_id = (
      await call(ctx, defectReportsApi.create, {
        equipment_id,
        severity,
        finding,
        new_photos: [await liftPicture()],
      })
    ).id;
  }

  async function draft(ctx: Context): Promise<void> {
    const line_items = [];
    for (const [code, quantity, spot, terms] of repair.lines) {
      const sor_item_id = await idOf(ctx, contract_id, 'sor_items', code);
      line_items.push({
        sor_item_id,
        quantity,
        part_location_id: await idOf(ctx, contract_id, 'part_locations', spot),
        ...terms,
      });
    }
    const equipment_id = await idOf(ctx, contract_id, 'equipment', repair.lift);
    request = await call(ctx, lmuRequestsApi.create, {
      equipment_id,
      description: work,
      defect_report_id,
      line_items,
      requested_contact_no: '+65 6555 0142',
    });
  }

  async function move(ctx: Context, status: LmuRequestStatus, remark?: string): Promise<void> {
    request = await call(ctx, lmuRequestsApi.setStatus, { id: request.id, status, remark });
  }

  async function sendFile(ctx: Context, isWrong: boolean): Promise<void> {
    const date = await todayAt(ctx, contract_id);
    const rows = repair.lines.map(([code, quantity, spot], at) =>
      [
        numbered('DJ'),
        date,
        request.order_number,
        repair.lift,
        isWrong && at === 0 ? `${code}A` : code,
        quantity,
        spot,
      ].join(','),
    );
    const text = ['DORJ number,DORJ date,WO number,Lift,SOR code,Quantity,Replaced location', ...rows].join(
      '\r\n',
    );
    await call(ctx, batchesApi.submit, {
      contract_id,
      file_type: 'DORJ',
      file_import: new File([text], `dorj-${date}.csv`),
    });
  }

  async function submit(ctx: Context, document_type: 'DORJ' | 'Invoice', price?: string): Promise<void> {
    const key = { order_id: request.order_id ?? 0, document_type };
    const { items } = await call(ctx, incomingDocumentsApi.openLines, key);
    await call(ctx, incomingDocumentsApi.create, {
      ...key,
      document_number: numbered(document_type === 'DORJ' ? 'DJ' : 'INV'),
      lines: items.map(({ order_item_id, quantity }, at) => ({
        order_item_id,
        quantity,
        unit_price: at === 0 ? price : undefined,
      })),
    });
  }

  const review = (ctx: Context, from: IncomingStatus, status: IncomingVerdict): Promise<unknown> =>
    call(ctx, incomingDocumentsApi.setStatus, {
      order_id: request.order_id ?? 0,
      filter: { status: equals(from) },
      status,
    });

  const supplier_id = demo.company[people[by].company];
  const scenes: [Stage, hours: number, PersonKey, Step['act']][] = [
    ['Defect', 0, by, report],
    ['Draft', 2, by, draft],
    ['Submitted', 3, by, (ctx) => move(ctx, 'Submitted')],
    ['Approved', 20, 'officer', (ctx) => move(ctx, rejection ? 'Rejected' : 'Approved', rejection)],
    [
      'Reported',
      23,
      by,
      (ctx) => call(ctx, ordersApi.setStatus, { id: request.order_id ?? 0, status: 'In Progress' }),
    ],
    [
      'Reported',
      44,
      by,
      (ctx) => call(ctx, ordersApi.setStatus, { id: request.order_id ?? 0, status: 'Completed' }),
    ],
    ['Reported', 70, by, (ctx) => (sendsFile ? sendFile(ctx, true) : submit(ctx, 'DORJ'))],
    ['Endorsed', 73, by, async (ctx) => sendsFile && (await sendFile(ctx, false))],
    [
      'Endorsed',
      95,
      'officer',
      (ctx) => review(ctx, 'Draft', 'Accepted').then(() => review(ctx, 'Accepted', 'Endorsed')),
    ],
    ['Invoiced', 120, by, (ctx) => submit(ctx, 'Invoice', repair.overcharge)],
    ['Booked', 165, 'finance', (ctx) => review(ctx, 'Draft', 'Accepted')],
    // Finance verifies its invoices twice a week, from twelve days ago.
    ['Paid', 410, 'finance', (ctx) => payInFull(ctx, contract_id, supplier_id)],
    ['Paid', 412, 'approver', (ctx) => decideAll(ctx, 'Payment Voucher')],
    ['Paid', 432, 'finance', (ctx) => sendCheque(ctx, contract_id, supplier_id)],
  ];
  return scenes
    .filter(([stage]) => stages.indexOf(stage) <= stages.indexOf(repair.stage))
    .map(([, hours, person, act]) => ({ at: daysAgo(system, repair.days) + hours * HOUR, by: person, act }));
}

export const repairSteps = (system: SystemContext, demo: Demo): Step[] =>
  repairs.flatMap((repair, index) => stepsOf(system, demo, repair, index));
