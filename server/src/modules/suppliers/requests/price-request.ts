import { compareDecimals, formatDate, formatMoney, limits, lineAmount, sumMoney } from '@precinct/shared-api';
import {
  type LmuLineInput,
  type LmuRequestRow,
  netUnitPrice,
  whyNotDiscount,
} from '@precinct/shared-api/suppliers';
import { refuse, requireReferences, type Stored, type SystemContext, withIds } from '../../../platform';
import { type Rate, ratesOn } from '../../contracts';
import { dealingsOf, gstOn } from '../dealings';
import type { PricedLine } from '../tables';

export type RequestKey = Pick<
  Stored<'lmu_requests'>,
  'contract_id' | 'supplier_id' | 'equipment_id' | 'property_id' | 'request_date'
> & { id?: number };
export type PricedRequestLine = PricedLine & { sor_item_id: number };

export const MAX_AMOUNT = '9999999999.99';

export function ratesFor(
  ctx: SystemContext,
  request: RequestKey,
  lines: { sor_item_id: number }[],
): Promise<Rate[]> {
  const { contract_id, supplier_id, property_id, request_date: date } = request;
  return ratesOn(ctx, { contract_id, supplier_id, property_id, date, order_type: 'Corrective' })
    .where(withIds(lines.map(({ sor_item_id }) => sor_item_id)))
    .execute();
}

export async function priceRequest(
  ctx: SystemContext,
  request: RequestKey,
  wanted: LmuLineInput[],
): Promise<PricedRequestLine[]> {
  if (wanted.length > limits.documentLines)
    refuse(`A request has at most ${limits.documentLines} lines`, 'line_items');
  const rates = await ratesFor(ctx, request, wanted);
  for (const line_items of new Set(wanted.map(({ part_location_id }) => part_location_id)))
    await requireReferences(ctx, request.contract_id, { line_items }, { line_items: 'part_locations' });

  const lines = wanted.map(
    ({ sor_item_id, quantity, discount, discount_type, part_location_id, ...line }, at) => {
      const field = `line_items.${at}`;
      const {
        name: description,
        unit_of_measurement,
        min_qty,
        max_qty,
        ...rate
      } = rates.find(({ id }) => id === sor_item_id) ??
      refuse(
        `The rate on line ${at + 1} has no price for this supplier on ${formatDate(request.request_date)}`,
        `${field}.sor_item_id`,
      );
      if (compareDecimals(quantity, String(min_qty)) < 0 || compareDecimals(quantity, String(max_qty)) > 0)
        refuse(
          `"${description}" is ordered in quantities from ${min_qty} to ${max_qty}`,
          `${field}.quantity`,
        );
      const price = { unit_price: sumMoney([line.unit_price ?? rate.unit_price]), discount, discount_type };
      const reason = whyNotDiscount(price);
      if (reason) refuse(reason, `${field}.discount`);
      const net_amount = lineAmount(quantity, netUnitPrice(price));
      if (compareDecimals(net_amount, MAX_AMOUNT) > 0)
        refuse(`A line is at most ${formatMoney(MAX_AMOUNT)}`, `${field}.unit_price`);
      return {
        line_number: at + 1,
        sor_item_id,
        description,
        unit_of_measurement,
        quantity,
        ...price,
        part_location_id,
        net_amount,
      };
    },
  );

  const dealings = await dealingsOf(ctx, request);
  const { taxes } = await gstOn(
    ctx,
    dealings,
    request.request_date,
    lines.map(({ net_amount }) => net_amount),
  );
  return lines.map((line, at) => {
    const gst = taxes[at] ?? '0.00';
    return { ...line, gst, total_price: sumMoney([line.net_amount, gst]) };
  });
}

export function requestTotals(
  lines: PricedLine[],
): Pick<LmuRequestRow, 'total_net_amount' | 'gst' | 'total_price'> {
  const sum = (key: 'net_amount' | 'gst' | 'total_price'): string => sumMoney(lines.map((line) => line[key]));
  return { total_net_amount: sum('net_amount'), gst: sum('gst'), total_price: sum('total_price') };
}
