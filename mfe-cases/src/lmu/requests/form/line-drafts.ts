import type { InputOf } from '@precinct/shared-api';
import type { lmuRequestsApi } from '@precinct/shared-api/suppliers';
import { type DiscountType, type LmuRequestLine } from '@precinct/shared-api/suppliers';

/** A line as the form holds it. */
export interface LineDraft {
  sor_item_id?: number | null;
  quantity?: string | null;
  unit_price?: string | null;
  discount?: string | null;
  discount_type: DiscountType;
  part_location_id?: number | null;
}

export const BLANK_LINE: LineDraft = { quantity: '1', discount_type: 'Percent' };

export function draftsOf(lines: LmuRequestLine[]): LineDraft[] {
  if (lines.length === 0) return [BLANK_LINE];
  return lines.map(({ sor_item_id, quantity, unit_price, discount, discount_type, part_location_id }) => ({
    sor_item_id,
    unit_price,
    discount_type,
    part_location_id,
    quantity: withoutTrailingZeros(quantity),
    discount: Number(discount) === 0 ? null : withoutTrailingZeros(discount),
  }));
}

const withoutTrailingZeros = (decimal: string): string =>
  decimal.replace(/(\.\d*?)0+$/, '$1').replace(/\.$/, '');

type LineInput = InputOf<typeof lmuRequestsApi.check>['line_items'][number];

/** Nothing for a line without a rate, such as the blank one that the form always shows. */
export function lineInputOf({ sor_item_id, quantity, discount, ...line }: LineDraft): LineInput | undefined {
  return sor_item_id
    ? { ...line, sor_item_id, quantity: quantity ?? '', discount: discount ?? '0' }
    : undefined;
}
