import { endOfMonth, formatMonth, shareOf, sumMoney, wallClock } from '@precinct/shared-api';
import type {
  AssessmentReport,
  Feedback,
  MeasuredSource,
  PropertyScore,
} from '@precinct/shared-api/assessment';
import { sql } from 'kysely';
import { type Context, timelineOf } from '../../platform';
import { assessedItems } from './assessed-items';
import type { AssessedMonth } from './assessed-month';
import { type Findings, scoreProperty } from './score-property';
import type { Terms } from './tables';

type PropertyRow = Omit<Findings, 'measured'> &
  Pick<PropertyScore, 'property_id' | 'property_name' | 'adjustment_reason' | 'remarks' | 'rate_deduction'>;

async function propertiesOf({ db }: Context, { scheme, stored }: AssessedMonth): Promise<PropertyRow[]> {
  const id = stored?.id ?? 0;
  const sums =
    stored?.status === 'Final'
      ? sql`(select property_id, monthly_sum from assessed_properties where assessment_id = ${id} and monthly_sum is not null)`
      : sql`(select property_id, monthly_sum from contract_sums where scheme_id = ${scheme.id})`;
  const { rows } = await sql<PropertyRow>`
    select sums.*, name as property_name, feedback_from_rc, feedback_from_sm, entered.remarks, coalesce(adjustment, 0.00) as adjustment, adjustment_reason,
      (select coalesce(sum(total), 0.00) from deductions where assessment_id = ${id} and property_id = sums.property_id) as rate_deduction
    from ${sums} sums
    join properties on properties.id = sums.property_id
    left join assessed_properties entered on assessment_id = ${id} and entered.property_id = sums.property_id
    order by name, properties.id
  `.execute(db);
  return rows;
}

function whyNotFinal(
  { now }: Context,
  { scheme, month, stored }: AssessedMonth,
  properties: PropertyScore[],
): string | null {
  if (stored?.status === 'Final') return 'It is final already';
  if (endOfMonth(month) >= wallClock(now, scheme.time_zone).date)
    return `${formatMonth(month)} has not ended yet`;
  return properties.length === 0
    ? "Add the properties that are scored to the scheme's contract sums first"
    : null;
}

/** `unsaved` takes the place of the feedback that is stored for those properties. */
export async function workOutReport(
  ctx: Context,
  assessed: AssessedMonth,
  unsaved: Feedback[] = [],
): Promise<AssessmentReport> {
  const { scheme, month, stored } = assessed;
  const isFinal = stored?.status === 'Final';
  const terms = isFinal ? (stored as Terms) : scheme;
  const { rows: counts } = await sql<{
    property_id: number;
    source: MeasuredSource;
    counted: number;
    met: number;
  }>`
    select property_id, source, sum(weight)::int as counted, coalesce(sum(weight) filter (where outcome = 'Met'), 0)::int as met
    from ${assessedItems(ctx, assessed)} items where outcome in ('Met', 'Missed') group by property_id, source
  `.execute(ctx.db);

  const properties = (await propertiesOf(ctx, assessed)).map((saved) => {
    const isOwn = ({ property_id }: { property_id: number }): boolean => property_id === saved.property_id;
    const row = { ...saved, ...(isFinal ? undefined : unsaved.find(isOwn)) };
    return {
      ...row,
      ...scoreProperty(terms, {
        ...row,
        measured: Object.fromEntries(counts.filter(isOwn).map((count) => [count.source, count])),
      }),
    };
  });
  const scores = properties.flatMap(({ score }) => score ?? []);
  const [score_deduction, rate_deduction] = [
    sumMoney(properties.map((one) => one.score_deduction)),
    sumMoney(properties.map((one) => one.rate_deduction)),
  ];
  const id = stored?.id ?? null;
  return {
    ...scheme,
    id,
    month,
    properties,
    score_deduction,
    rate_deduction,
    scheme_id: scheme.id,
    status: stored?.status ?? 'Open',
    pass_score: terms.pass_score,
    score: scores.length > 0 ? shareOf(sumMoney(scores), '1', String(scores.length)) : null,
    total_deduction: sumMoney([score_deduction, rate_deduction]),
    why_not_final: whyNotFinal(ctx, assessed, properties),
    damages: id
      ? await ctx.db.selectFrom('damages').selectAll().where('assessment_id', '=', id).orderBy('id').execute()
      : [],
    timeline: id ? await timelineOf(ctx, 'assessments', id) : [],
  };
}
