import { formatNumber, type InputOf } from '@precinct/shared-api';
import type { invoicesApi } from '@precinct/shared-api/finance';

export type InvoiceDraft = InputOf<typeof invoicesApi.create>;
export type DraftLine = InvoiceDraft['lines'][number];

export const draftLine = (order_item_id: number, quantity: string): DraftLine => ({
  order_item_id,
  quantity: formatNumber(quantity),
});

/** A line whose quantity is blank or 0 is left for a later invoice. */
export const billedLines = (lines: DraftLine[]): DraftLine[] =>
  lines.filter(({ quantity }) => !/^[0.\s]*$/.test(quantity));
