import { endOfMonth, formatMoney, formatMonth, formatNumber, isZero } from '@precinct/shared-api';
import { type AssessmentKey, type AssessmentReport, scoreSources } from '@precinct/shared-api/assessment';
import { sql } from 'kysely';
import { type Context, logActivity, refuse, updateRecord, withIds } from '../../platform';
import { draftDamages } from '../finance';
import { assessedItems } from './assessed-items';
import { openMonth } from './assessed-month';
import { deductionList, saveOnProperty } from './enter-findings';
import { workOutReport } from './work-out-report';

const TERMS = [
  ...scoreSources.map((source) => `${source}_weight` as const),
  'pass_score',
  'percent_per_point',
  'max_percent',
] as const;
/** In characters, of which each may take two of the 4,000 places that the damages' form allows. */
const DESCRIPTION_LENGTH = 2000;

/** Keeps the month as it stands, with all that it was worked out from, and drafts its damages. */
export async function finaliseMonth(ctx: Context, key: AssessmentKey): Promise<AssessmentReport> {
  const open = await openMonth(ctx, key, 'performance_assessment:allow_finalise_assessment');
  const {
    scheme,
    month,
    stored: { id },
  } = open;
  const { why_not_final, properties } = await workOutReport(ctx, open);
  if (why_not_final) refuse(why_not_final);

  await sql`
    insert into assessed_items (assessment_id, source, id, number, property_id, description, due_date, done_date, weight, outcome, excuse)
    select ${id}, source, id, number, property_id, description, due_date, done_date, weight, outcome, excuse from ${assessedItems(ctx, open)} items
  `.execute(ctx.db);
  for (const { property_id, monthly_sum } of properties)
    await saveOnProperty(ctx, open, property_id, { monthly_sum });
  const terms = Object.fromEntries(TERMS.map((name) => [name, scheme[name]]));
  const final = {
    ...open,
    stored: await updateRecord(
      ctx,
      'assessments',
      { id },
      { ...terms, status: 'Final', finalised_by: ctx.actor.id, finalised_at: ctx.now.toISOString() },
    ),
  };
  // From what was kept, in case a record changed meanwhile.
  const report = await workOutReport(ctx, final);

  async function draft(
    what: string,
    total: string,
    lines: string[],
    orderIds: number[],
  ): Promise<number | undefined> {
    if (isZero(total)) return undefined;
    const heading = {
      contract_id: scheme.contract_id,
      supplier_id: scheme.supplier_id,
      assessment_id: id,
      ld_date: endOfMonth(month),
      total,
    };
    const words = {
      reasons: `${what}, ${scheme.supplier_contract_code}, ${formatMonth(month)}`,
      description: [...lines.join('\n')].slice(0, DESCRIPTION_LENGTH).join(''),
    };
    return (await draftDamages(ctx, { ...heading, ...words }, orderIds)).id;
  }

  const failed = report.properties.filter(({ score_deduction }) => !isZero(score_deduction));
  const { rows: breached } = await sql<{ id: number }>`
    select id from ${assessedItems(ctx, final)} items where source = 'orders' and outcome = 'Missed' and ${withIds(
      failed.map((one) => one.property_id),
      'property_id',
    )}
  `.execute(ctx.db);
  await draft(
    'Performance below the pass score',
    report.score_deduction,
    failed.map(
      (one) =>
        `${one.property_name} scored ${one.score}, against ${report.pass_score}: ${formatMoney(one.score_deduction)}`,
    ),
    scheme.orders_weight > 0 ? breached.map((order) => order.id) : [],
  );
  const { items } = await deductionList.page(ctx, { ...key, assessed: final });
  const byRate = items.map(
    (one) =>
      `${one.property_name}: ${one.description}, ${formatNumber(one.quantity)} × ${formatMoney(one.rates)}`,
  );
  const rate_damages_id = await draft('Deductions by rate', report.rate_deduction, byRate, []);

  await updateRecord(
    ctx,
    'assessments',
    { id },
    { score: report.score, total_deduction: report.total_deduction, rate_damages_id },
  );
  await logActivity(ctx, 'assessments', id, { action: 'Final report made' });
  return workOutReport(ctx, final);
}
