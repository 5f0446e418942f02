import { compareDecimals, formatDate, isZero, type Option, sumMoney } from '@precinct/shared-api';
import { taxApi, type TaxCodeRow } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import {
  type Context,
  defineList,
  defineResource,
  inInstallation,
  installationZone,
  isStaff,
  lookUp,
  refuse,
  type Route,
  route,
  saveRecord,
  type Stored,
  syncParts,
} from '../../../platform';

const IS_USED = sql<boolean>`(
  exists (select from ap_invoice_lines where tax_version_id = tax_versions.id)
  or exists (select from credit_note_lines where tax_version_id = tax_versions.id)
  or exists (select from expenses where tax_version_id = tax_versions.id))`;

function versionsOf(
  { db }: Context,
  codeId: number,
): Promise<(Stored<'tax_versions'> & { is_used: boolean })[]> {
  return db
    .selectFrom('tax_versions')
    .selectAll()
    .select(IS_USED.as('is_used'))
    .where('tax_code_id', '=', codeId)
    .orderBy('effective_date', 'desc')
    .execute();
}

const taxCodes = defineResource(taxApi, {
  table: 'tax_codes',
  locate: inInstallation,
  list: defineList(
    taxApi.list,
    ({ actor, now }) => sql<TaxCodeRow>`(
    select tax_codes.*, rate, effective_date, code in ('TX', 'NR') as is_built_in,
      (select count(*) from tax_versions where tax_code_id = tax_codes.id) as version_count
    from tax_codes left join lateral (
      select rate, effective_date from tax_versions
      where tax_code_id = tax_codes.id and effective_date <= (${now.toISOString()}::timestamptz at time zone ${installationZone})::date
      order by effective_date desc limit 1
    ) latest on true
    where ${sql.lit(isStaff(actor))}
  )`,
  ),
  detail: async (ctx, row) => ({ ...row, versions: await versionsOf(ctx, row.id) }),
  async save(ctx, { versions, ...input }, before) {
    if (new Set(versions.map(({ effective_date }) => effective_date)).size < versions.length)
      refuse('Two rates cannot start on one day', 'versions');
    if (input.code === 'NR' && versions.some(({ rate }) => !isZero(rate)))
      refuse('A supplier that is not registered charges no GST', 'versions');
    const code = await saveRecord(ctx, 'tax_codes', input, before);
    const stored = await versionsOf(ctx, code.id);
    for (const { effective_date, rate } of stored.filter(({ is_used }) => is_used)) {
      if (
        !versions.some(
          (one) => one.effective_date === effective_date && compareDecimals(one.rate, rate) === 0,
        )
      )
        refuse(
          `Documents have used the rate from ${formatDate(effective_date)}. Add a new rate instead of changing it`,
          'versions',
        );
    }
    const wanted = versions.map(({ effective_date, rate }) => ({
      effective_date,
      rate: sumMoney([rate]),
      tax_code_id: code.id,
    }));
    await syncParts(ctx, 'tax_versions', {
      stored,
      wanted,
      keyOf: ({ effective_date }) => effective_date,
      what: 'A rate',
    });
    return code;
  },
});

export const taxRoutes: Route[] = [
  ...taxCodes.routes,
  route(taxApi.versions, (ctx, input) =>
    lookUp(
      ctx,
      sql<Option & { rate: string }>`(
      select tax_versions.id, code || ' ' || trim_scale(rate) || '%' as name, rate,
        tax_codes.name || ', from ' || to_char(effective_date, 'DD-Mon-YYYY') as detail
      from tax_versions join tax_codes on tax_codes.id = tax_code_id
    )`,
      input,
    ),
  ),
];
