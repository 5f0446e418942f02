import { formatDate } from '@precinct/shared-api';
import { type Context, refuse } from '../../../platform';

export interface Tax {
  tax_version_id: number;
  tax_code: string;
  tax_rate: string;
}

/** The GST that a supplier charges on a date. One that is not registered charges none. */
export async function taxInForce(
  { db }: Context,
  supplier: { is_gst_registered: boolean },
  date: string,
): Promise<Tax> {
  const tax = await db
    .selectFrom('tax_versions')
    .innerJoin('tax_codes', 'tax_codes.id', 'tax_versions.tax_code_id')
    .select(['tax_versions.id as tax_version_id', 'code as tax_code', 'rate as tax_rate'])
    .where('code', '=', supplier.is_gst_registered ? 'TX' : 'NR')
    .where('effective_date', '<=', date)
    .orderBy('effective_date', 'desc')
    .executeTakeFirst();
  return tax ?? refuse(`No GST rate was in force on ${formatDate(date)}`, 'invoice_date');
}
