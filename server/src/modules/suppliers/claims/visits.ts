import { endOfMonth } from '@precinct/shared-api';
import type { ClaimedVisit, ClaimRow, VisitTally } from '@precinct/shared-api/suppliers';
import { type RawBuilder, sql } from 'kysely';
import type { SystemContext } from '../../../platform';
import { ratesOn } from '../../contracts';

export interface ClaimedMonth {
  contract_id: number;
  supplier_id: number;
  month: string;
  today: string;
}

export type Visit = ClaimedVisit & { order_id: number | null; order_item_id: number | null };

export const KEPT = [
  'id',
  'job_number',
  'job_status',
  'programme',
  'subject',
  'property_name',
  'planned_date',
  'order_number',
  'price',
  'outcome',
] as const;

/** The supplier's jobs that were planned in the month and have a rate, as they are now. */
export function visitsNow(
  ctx: SystemContext,
  { contract_id, supplier_id, month, today }: ClaimedMonth,
): RawBuilder<Visit> {
  const rates = ratesOn(ctx, { contract_id, supplier_id, order_type: 'Preventive', date: today });
  return sql<Visit>`(
    select jobs.id, job_number, job_status, planned_date, programmes.name as programme, properties.name as property_name,
      coalesce(equipment_tag, properties.name) as subject, jobs.order_id, order_number, line.id as order_item_id,
      coalesce(line.net_amount, rate.unit_price) as price,
      case
        when exists (
          select from ap_invoice_lines join ap_invoices on ap_invoices.id = ap_invoice_id
          where order_item_id = line.id and ap_invoices.status <> 'Cancelled'
        ) then 'Billed before'
        when job_status = 'Verified' then 'Payable' else 'Not verified'
      end as outcome
    from jobs
    join job_rules on job_rules.id = job_rule_id
    join programmes on programmes.id = maintenance_id
    join properties on properties.id = jobs.property_id
    left join equipment on equipment.id = jobs.equipment_id
    left join orders on orders.id = jobs.order_id
    left join order_items line on line.job_id = jobs.id and line.order_id = jobs.order_id
    left join ${rates} as rate on rate.id = job_rules.sor_item_id
    where jobs.contract_id = ${contract_id} and jobs.supplier_id = ${supplier_id}
      and planned_date between ${month}::text::date and ${endOfMonth(month)}::text::date
      and job_rules.sor_item_id is not null and origin <> 'Import'
  )`;
}

/** A claim that is decided keeps its visits as they were. */
export function visitsOf(
  ctx: SystemContext,
  claim: ClaimedMonth & Pick<ClaimRow, 'id' | 'status'>,
): RawBuilder<ClaimedVisit> {
  return claim.status === 'Submitted'
    ? visitsNow(ctx, claim)
    : sql<ClaimedVisit>`(select * from claimed_visits where claim_id = ${claim.id})`;
}

export async function tallyOf({ db }: SystemContext, visits: RawBuilder<ClaimedVisit>): Promise<VisitTally> {
  const { rows } = await sql<{
    outcome: ClaimedVisit['outcome'];
    visits: number;
    amount: string;
    unordered: number;
  }>`
    select outcome, count(*) as visits, coalesce(sum(price), 0.00) as amount, count(*) filter (where order_number is null) as unordered
    from ${visits} as visits group by outcome
  `.execute(db);
  const of = (outcome: ClaimedVisit['outcome']): { visits: number; amount: string; unordered: number } =>
    rows.find((row) => row.outcome === outcome) ?? { visits: 0, amount: '0.00', unordered: 0 };
  return {
    payable: of('Payable'),
    not_verified: of('Not verified'),
    billed_before: of('Billed before'),
    unordered_visits: of('Payable').unordered,
  };
}
