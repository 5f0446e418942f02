import { field, formatNumber, lineAmount } from '@precinct/shared-api';
import type { OrderLine } from '@precinct/shared-api/orders';

/** A line as the form holds it. A rate's price is only for showing; the server prices the line itself. */
export interface LineDraft {
  /** Of a line that the order has already. */
  id?: number;
  job_id?: number | null;
  isOwn?: boolean;
  sor_item_id?: number | null;
  /** Of a line without a rate. */
  fm_code_id?: number | null;
  description?: string;
  unit_of_measurement?: string;
  unit_price?: string;
  quantity: string;
}

export const BLANK_LINE: LineDraft = { quantity: '1' };

export function draftsOf(lines: OrderLine[]): LineDraft[] {
  if (lines.length === 0) return [BLANK_LINE];
  return lines.map(
    ({ id, job_id, sor_item_id, fm_code_id, description, unit_of_measurement, unit_price, quantity }) => ({
      id,
      job_id,
      sor_item_id,
      description,
      unit_of_measurement,
      unit_price,
      ...(sor_item_id === null && { fm_code_id }),
      isOwn: sor_item_id === null,
      quantity: formatNumber(quantity),
    }),
  );
}

/** The form always shows a line, but a draft needs none. */
export function withoutBlankLine<Values extends { lines?: unknown }>(values: Values): Values {
  const lines = values.lines as LineDraft[];
  return lines.length === 1 && !lines[0]?.isOwn && !lines[0]?.sor_item_id ? { ...values, lines: [] } : values;
}

export function amountOf(line?: LineDraft): string | undefined {
  const [count, price] = [
    field.quantity.safeParse(line?.quantity).data,
    field.money.safeParse(line?.unit_price).data,
  ];
  return count && price && lineAmount(count, price);
}
