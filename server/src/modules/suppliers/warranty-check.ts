import { formatDate, isZero } from '@precinct/shared-api';
import type { Finding } from '@precinct/shared-api/suppliers';
import type { SystemContext } from '../../platform';
import { warrantiesOf } from '../lifts';

interface Part {
  line_number: number;
  equipment_id: number | null;
  sor_item_id: number | null;
  part_location_id: number | null;
  net_amount: string;
  /** When it is, or was, replaced. */
  date: string;
  /** What its own order has fitted does not count. */
  order_id: number | null;
}

/** A line or a fitted part that names no spot may be at any. */
export const maySharePlace = (first: number | null, second: number | null): boolean =>
  first === null || second === null || first === second;

/** Parts that are charged for while an earlier one is under warranty. Of another supplier's part, it gives no detail. */
export async function warrantyFindings(
  ctx: SystemContext,
  supplierId: number,
  parts: Part[],
): Promise<Finding[]> {
  const warranties = await warrantiesOf(
    ctx,
    parts.flatMap(({ equipment_id }) => equipment_id ?? []),
  );
  return parts.flatMap((part) => {
    const covering = warranties.filter(
      (fitted) =>
        fitted.equipment_id === part.equipment_id &&
        fitted.sor_item_id === part.sor_item_id &&
        maySharePlace(fitted.part_location_id, part.part_location_id) &&
        (fitted.order_id === null || fitted.order_id !== part.order_id) &&
        fitted.replacement_date <= part.date &&
        part.date <= fitted.warranty_end,
    );
    if (covering.length === 0 || isZero(part.net_amount)) return [];
    const own = covering.find(({ supplier_id }) => supplier_id === supplierId);
    const message = own
      ? `The same supplier fitted this part on ${formatDate(own.replacement_date)}, with a warranty until ${formatDate(own.warranty_end)}`
      : "This part is still under an earlier warranty. The estate's staff have the details in the lift's part history";
    return { line_number: part.line_number, kind: 'Warranty', message, is_blocking: false };
  });
}
