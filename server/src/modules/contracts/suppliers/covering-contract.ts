import { formatDate } from '@precinct/shared-api';
import { sql } from 'kysely';
import { refuse, type SystemContext } from '../../../platform';
import { coversCategory, coversLocation, runsOn } from './covers';

interface Work {
  contract_id: number;
  supplier_id: number;
  service_category_id: number | null;
  /** It must cover them all. */
  locations: { lft: string; name: string }[];
  date: string;
  rateIds: number[];
}

/**
 * The supplier contract that new work is ordered under. A supplier that has none on this client contract is only
 * linked, and can be given anything. One that has any can be given only what an Active one covers.
 */
export async function coveringContract(
  { db }: SystemContext,
  work: Work,
  supplierName: string,
): Promise<number | null> {
  const all = await db
    .selectFrom('supplier_contracts as own')
    .select([
      'id',
      runsOn(work.date).as('isRunning'),
      sql<string | null>`(
        select lft from unnest(${work.locations.map(({ lft }) => lft)}::text[]) lft where not ${coversLocation(sql`lft`)} limit 1
      )`.as('uncovered'),
    ])
    .select(
      sql<boolean>`not exists (
        select from service_categories category
        where category.contract_id = own.contract_id
          and (category.id = ${work.service_category_id ?? 0} or category.id in (select service_category_id from sor_items where id = any(${work.rateIds})))
          and not ${coversCategory(sql`category.tree_key`)}
      )`.as('hasCategories'),
    )
    .where('contract_id', '=', work.contract_id)
    .where('supplier_id', '=', work.supplier_id)
    .orderBy('id', 'desc')
    .execute();
  if (all.length === 0) return null;

  const running = all.filter(({ isRunning }) => isRunning);
  if (running.length === 0)
    refuse(
      `${supplierName} has no Active supplier contract whose term includes ${formatDate(work.date)}`,
      'supplier_id',
    );
  const here = running.filter(({ uncovered }) => uncovered === null);
  const outside = work.locations.find(({ lft }) => lft === running[0]?.uncovered);
  if (here.length === 0)
    refuse(`The contract of ${supplierName} does not cover ${outside?.name}`, 'supplier_id');
  return (
    here.find(({ hasCategories }) => hasCategories)?.id ??
    refuse(`The contract of ${supplierName} does not cover this category of work`, 'supplier_id')
  );
}
