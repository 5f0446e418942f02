import { column, compareDecimals, field, shareOf, subtractDecimals, subtractMoney } from '../core';

export const discountTypes = ['Percent', 'Amount'] as const;
export type DiscountType = (typeof discountTypes)[number];

export interface Discounted {
  unit_price: string;
  /** A percentage of the unit price, or an amount off each unit. */
  discount: string;
  discount_type: DiscountType;
}

/** Rounded to the cent before it is multiplied, so that a request, its order and every part of its invoices agree. */
export function netUnitPrice({ unit_price, discount, discount_type }: Discounted): string {
  return discount_type === 'Amount'
    ? subtractMoney(unit_price, discount)
    : shareOf(unit_price, subtractDecimals('100', discount), '100');
}

export function whyNotDiscount({ unit_price, discount, discount_type }: Discounted): string | undefined {
  if (discount_type === 'Percent')
    return compareDecimals(discount, '100') > 0 ? 'A discount is at most 100%' : undefined;
  return compareDecimals(discount, unit_price) > 0 ? 'The discount is more than the unit price' : undefined;
}

export const discountInput = {
  discount: field.money.default('0'),
  discount_type: field.oneOf(discountTypes).default('Percent'),
};

/** What a request's line and a document's line both show. */
export const pricedLineColumns = {
  id: column.id(),
  line_number: column.number('Line'),
  sor_item_id: column.id().nullable(),
  sor_code: column.text('Rate').nullable(),
  description: column.text('Item'),
  unit_of_measurement: column.text('Unit'),
  quantity: column.decimal('Quantity'),
  unit_price: column.money('Unit price'),
  discount: column.decimal('Discount'),
  discount_type: column.choice('Discount type', discountTypes),
  net_amount: column.money('Net'),
  gst: column.money('GST'),
  total_price: column.money('Total'),
  part_location_id: column.id().nullable(),
  replaced_location: column.text('Part location').nullable(),
};
