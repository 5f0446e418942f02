import type { InputOf, OutputOf } from '@precinct/shared-api';
import type { incomingDocumentsApi } from '@precinct/shared-api/suppliers';
import { type SubmittedType } from '@precinct/shared-api/suppliers';

export type OpenLine = OutputOf<typeof incomingDocumentsApi.openLines>['items'][number];
export type SubmittedLine = InputOf<typeof incomingDocumentsApi.create>['lines'][number];

export interface LineEntry {
  quantity: string | null;
  unit_price: string | null;
  part_location_id: number | null;
  replacement_date: string | null;
}

/** What the user has typed over the order's own values, by order line. */
export type LineChanges = Record<number, Partial<LineEntry>>;

export interface DocumentDraft extends LineEntry {
  open: OpenLine;
  /** Its place among the lines that are sent, from 0. A line without a quantity has none. */
  position?: number;
}

export function draftsOf(lines: OpenLine[], changes: LineChanges): DocumentDraft[] {
  let sent = 0;
  return lines.map((open) => {
    const { order_item_id, quantity_left, unit_price, part_location_id } = open;
    const quantity = Number(quantity_left) > 0 ? String(Number(quantity_left)) : null;
    const entry = {
      quantity,
      unit_price,
      part_location_id,
      replacement_date: null,
      ...changes[order_item_id],
    };
    // What is no number is sent too, so that the server says what is wrong with it.
    return { ...entry, open, position: Number(entry.quantity) === 0 ? undefined : sent++ };
  });
}

export function submittedLines(drafts: DocumentDraft[], type: SubmittedType): SubmittedLine[] {
  return drafts
    .filter(({ position }) => position !== undefined)
    .map(({ open, quantity, unit_price, part_location_id, replacement_date }) => ({
      order_item_id: open.order_item_id,
      quantity: quantity ?? '',
      unit_price,
      ...(type === 'DORJ' && { part_location_id, replacement_date }),
    }));
}
