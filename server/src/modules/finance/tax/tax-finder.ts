import { formatDate, isZero } from '@precinct/shared-api';
import { refuse, type SystemContext } from '../../../platform';

export interface Tax {
  tax_version_id: number;
  tax_code: string;
  tax_rate: string;
}

/** Gives a line the version that was chosen for it, or else the one in force on the date. A payee that is not registered charges none. */
export async function taxFinder(
  { db }: SystemContext,
  payee: { name: string; is_gst_registered: boolean },
  date: string,
): Promise<(chosenId: number | null, field: string) => Tax> {
  const versions = await db
    .selectFrom('tax_versions')
    .innerJoin('tax_codes', 'tax_codes.id', 'tax_versions.tax_code_id')
    .select(['tax_versions.id as tax_version_id', 'code as tax_code', 'rate as tax_rate', 'effective_date'])
    .orderBy('effective_date', 'desc')
    .execute();
  const usual = payee.is_gst_registered ? 'TX' : 'NR';

  return (chosenId, field) => {
    const { tax_version_id, tax_code, tax_rate } =
      chosenId === null
        ? (versions.find((one) => one.tax_code === usual && one.effective_date <= date) ??
          refuse(`No GST rate was in force on ${formatDate(date)}`, field))
        : (versions.find((one) => one.tax_version_id === chosenId) ??
          refuse('Choose one of the tax versions that are offered', field));
    if (!payee.is_gst_registered && !isZero(tax_rate))
      refuse(`${payee.name} is not GST-registered, so it charges no GST`, field);
    return { tax_version_id, tax_code, tax_rate };
  };
}
