import * as z from 'zod';
import { bulkEndpoint, column, endpoint, field, limits, listEndpoint } from '../core';
import { uploads } from '../platform/attachments';

/** Only Logged ones are entered by hand. The others follow from completing the order or verifying its jobs. */
export const deliverySources = ['Logged', 'Completion', 'Verified jobs', 'DORJ'] as const;
export type DeliverySource = (typeof deliverySources)[number];

const row = z.object({
  id: column.id(),
  order_id: column.id(),
  do_id: column.id(),
  order_item_id: column.id(),
  do_number: column.text('DO no.'),
  do_ref_number: column.text("Supplier's ref.").nullable(),
  log_time: column.instant('Delivered'),
  line_number: column.number('Line'),
  description: column.text('Work'),
  quantity: column.decimal('Ordered'),
  delivered_quantity: column.decimal('Quantity'),
  unit_of_measurement: column.text('Unit'),
  source: column.choice('Source', deliverySources),
  logged_by_name: column.text('By').nullable(),
  time_zone: column.text(),
});

export type DeliveryLine = z.output<typeof row>;

const ofOrder = z.object({ order_id: field.id });

const details = {
  do_ref_number: field.optionalText(60),
  /** Now, unless given. */
  log_time: field.optional(field.moment),
  /** They are attached to the order. */
  photos: uploads.default([]),
  fileTitles: field.list(z.string().trim().max(200), limits.filesPerUpload).default([]),
};

/** A supplier needs the allowance to add a delivery order. */
export const deliveriesApi = {
  list: listEndpoint('GET /api/do-line-items', {
    noun: ['delivered line', 'delivered lines'],
    access: 'order:read',
    row,
    params: ofOrder,
    defaultSort: { column: 'id', direction: 'asc' },
    whyNotSelectable: ({ source }) => (source === 'Logged' ? undefined : 'It was not logged by hand'),
  }),
  create: endpoint('POST /api/do-line-items', {
    summary: 'Record a delivery order. No line can be delivered above its ordered quantity',
    access: 'order:update',
    input: ofOrder.extend({
      ...details,
      line_items: field
        .list(z.object({ order_item_id: field.id, delivered_quantity: field.quantity }), limits.documentLines)
        .min(1, 'Enter the quantity of at least one line'),
    }),
    output: z.object({ id: z.number(), do_number: z.string() }),
  }),
  update: endpoint('POST /api/do-line-items/{id}', {
    summary: "Correct a delivered line's quantity, and its delivery order's time and reference",
    access: 'order:update',
    input: z.object({ id: field.id, delivered_quantity: field.quantity, ...details }),
    output: row,
  }),
  delete: bulkEndpoint('DELETE /api/do-line-items', {
    summary: 'Take back delivered lines that are not invoiced',
    access: 'order:update',
    params: ofOrder,
  }),
};
