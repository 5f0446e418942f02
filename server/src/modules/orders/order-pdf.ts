import { formatDate, formatInstant } from '@precinct/shared-api';
import type { Order } from '@precinct/shared-api/orders';
import type { Context, Download } from '../../platform';
import { printOrder, settingsOf } from '../contracts';

export async function orderPdf(ctx: Context, order: Order): Promise<Download> {
  const contacts = order.site_contacts.map(({ name, phone, email }) => [name, phone ?? email].join(', '));
  return printOrder(ctx, await settingsOf(ctx, order.contract_id), {
    ...order,
    facts: [
      ['Status', order.order_status],
      ['Supplier', order.supplier_name],
      ['Supplier contract', order.supplier_contract_code],
      ['Contract', order.contract_name],
      ['Location', order.root_path],
      ['Exact spot', order.service_location],
      ['Equipment', order.equipment_tag],
      ['Department', order.department_code],
      ['Priority', order.priority],
      ['Attend by', formatInstant(order.attend_by, order.time_zone)],
      ['Complete by', formatInstant(order.complete_by, order.time_zone)],
      ['Site contacts', contacts.join('\n')],
      ['Work', order.description],
    ],
    confirmation: `Issued ${order.fm_officer_name ? `by ${order.fm_officer_name} ` : ''}on ${formatDate(order.order_issue_date)}`,
  });
}
