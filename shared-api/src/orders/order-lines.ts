import * as z from 'zod';
import { bulkEndpoint, column, endpoint, field, limits, listEndpoint } from '../core';

export const orderLine = z.object({
  id: column.id(),
  order_id: column.id(),
  line_number: column.number('Line'),
  sor_item_id: column.id().nullable(),
  sor_code: column.text('Rate').nullable(),
  fm_code_id: column.id().nullable(),
  fm_code: column.text('FM code').nullable(),
  description: column.text('Work'),
  unit_of_measurement: column.text('Unit'),
  quantity: column.decimal('Quantity'),
  qty_delivered: column.decimal('Delivered'),
  unit_price: column.money('Unit price'),
  net_amount: column.money('Amount'),
  /** Verifying this job delivers the line. */
  job_id: column.id().nullable(),
});

export type OrderLine = z.output<typeof orderLine>;

/** A line names a rate, which sets its words and price, or brings its own. */
export const lineInput = z.object({
  sor_item_id: field.optional(field.id),
  quantity: field.quantity,
  description: field.optionalText(500),
  unit_of_measurement: field.optionalText(20),
  unit_price: field.optional(field.money),
  /** For a line without a rate: the budget that it spends. */
  fm_code_id: field.id.nullish(),
});

export type OrderLineInput = z.output<typeof lineInput>;

/** With `id` it is one that the order has, which keeps its price. The order's lines that are not named are removed. */
const keptLineInput = lineInput.extend({ id: field.optional(field.id) });
export type KeptLineInput = z.output<typeof keptLineInput>;

export const linesInput = field.list(keptLineInput, limits.documentLines);

const ofOrder = z.object({ order_id: field.id });

/** Lines change directly only until the order is issued. After that it takes a variation. */
export const orderItemsApi = {
  list: listEndpoint('GET /api/order-item', {
    noun: ['order line', 'order lines'],
    access: 'order:read',
    row: orderLine,
    params: ofOrder,
    defaultSort: { column: 'line_number', direction: 'asc' },
  }),
  create: endpoint('POST /api/order-item', {
    summary: 'Add a line to an order that is not yet issued',
    access: 'order:update',
    input: lineInput.extend(ofOrder.shape),
    output: orderLine,
  }),
  update: endpoint('PUT /api/order-item/{id}', {
    summary: 'Change a line of an order that is not yet issued',
    access: 'order:update',
    input: lineInput.extend({ id: field.id }),
    output: orderLine,
  }),
  delete: bulkEndpoint('DELETE /api/order-item', {
    summary: 'Remove lines from an order that is not yet issued',
    access: 'order:update',
    params: ofOrder,
  }),
};
