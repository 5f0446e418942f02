import { formatDate, formatInstant, formatMonth, wallClock } from '@precinct/shared-api';
import type { Order } from '@precinct/shared-api/orders';
import { addressOf, type Context, type Download } from '../../platform';
import { approvalLine, approvalRequestsOf } from '../approvals';
import { printOrder, settingsOf } from '../contracts';
import { asDocument } from './lock-order';

/** The stamp names those who approved the total that is printed. */
async function confirmationOf(ctx: Context, order: Order): Promise<string> {
  if (order.order_status === 'Cancelled') return 'CANCELLED. Do not carry out this work.';
  if (!order.issued_at) return 'NOT ISSUED. This is no instruction to start work.';
  const approved = (await approvalRequestsOf(ctx, asDocument(order))).find(
    ({ status, amount }) => status === 'Approved' && amount === order.total,
  );
  const by = order.fm_officer_name ? `by ${order.fm_officer_name} ` : '';
  const isUnapproved = (order.emergency_approval ?? 'Approved') !== 'Approved';
  return [
    `Issued ${by}on ${formatDate(wallClock(order.issued_at, order.time_zone).date)}`,
    ...(isUnapproved ? ['Emergency: not yet approved'] : (approved?.steps.map(approvalLine) ?? [])),
  ].join('\n');
}

function addressesOn(
  { db }: Context,
  order: Order,
): Promise<Record<'supplier' | 'client' | 'billing', string | null>> {
  return db
    .selectFrom(['contracts', 'organizations as supplier', 'organizations as client'])
    .select([
      addressOf('organization_id', 'supplier.id', 'is_mailing').as('supplier'),
      'client.name as client',
      addressOf('organization_id', 'client.id', 'is_billing').as('billing'),
    ])
    .whereRef('client.id', '=', 'contracts.client_id')
    .where('contracts.id', '=', order.contract_id)
    .where('supplier.id', '=', order.supplier_id)
    .executeTakeFirstOrThrow();
}

export async function orderPdf(ctx: Context, order: Order): Promise<Download> {
  const contacts = order.site_contacts.map(({ name, phone, email }) => [name, phone ?? email].join(', '));
  const varied = order.variations
    .filter(({ status }) => status === 'Approved')
    .map(({ number, reason }) => `${number}. ${reason}`);
  const addresses = await addressesOn(ctx, order);
  return printOrder(ctx, await settingsOf(ctx, order.contract_id), {
    ...order,
    facts: [
      ['Status', order.order_status],
      ['Date', formatDate(order.order_issue_date)],
      ['Supplier', [order.supplier_name, addresses.supplier].filter(Boolean).join('\n')],
      ['Bill to', addresses.billing && `${addresses.client}\n${addresses.billing}`],
      ['Supplier contract', order.supplier_contract_code],
      ['Contract', order.contract_name],
      ['Location', order.root_path],
      ['Exact spot', order.service_location],
      ['Equipment', order.equipment_tag],
      ['Department', order.department_code],
      ['Priority', order.priority],
      ['Fixed fee for', order.fee_month && formatMonth(order.fee_month)],
      ['Attend by', order.attend_by && formatInstant(order.attend_by, order.time_zone)],
      ['Complete by', order.complete_by && formatInstant(order.complete_by, order.time_zone)],
      ['Site contacts', contacts.join('\n')],
      ['Work', order.description],
      ['Variations', varied.toReversed().join('\n')],
    ],
    confirmation: await confirmationOf(ctx, order),
  });
}
