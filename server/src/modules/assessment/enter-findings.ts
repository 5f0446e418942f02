import { formatMoney, formatNumber, isZero, lineAmount, type ParsedInputOf } from '@precinct/shared-api';
import {
  type AssessmentKey,
  type AssessmentReport,
  assessmentsApi,
  type Deduction,
} from '@precinct/shared-api/assessment';
import { sql, type Updateable } from 'kysely';
import {
  type Context,
  defineList,
  deleteRecords,
  logActivity,
  refuse,
  saveRecord,
  type Tables,
  withIds,
} from '../../platform';
import { assessedItems, type Item } from './assessed-items';
import { type AssessedMonth, type OpenMonth, openMonth } from './assessed-month';
import { workOutReport } from './work-out-report';

type InputOfCall<Name extends 'enter' | 'adjust' | 'enterDeductions'> = ParsedInputOf<
  (typeof assessmentsApi)[Name]
>;

async function scoredName(
  { db }: Context,
  { scheme }: AssessedMonth,
  propertyId: number,
  field: string,
): Promise<string> {
  const scored = await db
    .selectFrom('contract_sums')
    .innerJoin('properties', 'properties.id', 'contract_sums.property_id')
    .select('name')
    .where((where) => where.and({ scheme_id: scheme.id, property_id: propertyId }))
    .executeTakeFirst();
  return scored?.name ?? refuse('Choose one of the properties that this scheme scores', field);
}

export async function saveOnProperty(
  ctx: Context,
  { stored }: OpenMonth,
  property_id: number,
  values: Updateable<Tables['assessed_properties']>,
): Promise<void> {
  const key = { assessment_id: stored.id, property_id };
  const before = await ctx.db
    .selectFrom('assessed_properties')
    .select('id')
    .where((where) => where.and(key))
    .executeTakeFirst();
  await saveRecord(ctx, 'assessed_properties', { ...values, ...key }, before);
}

async function excuse(
  ctx: Context,
  open: OpenMonth,
  excuses: InputOfCall<'enter'>['excuses'],
): Promise<void> {
  const assessment_id = open.stored.id;
  const { rows: late } = await sql<Item>`
    select * from ${assessedItems(ctx, open)} items where outcome in ('Missed', 'Excused') and ${withIds(excuses.map(({ id }) => id))}
  `.execute(ctx.db);
  for (const { source, id: record_id, reason } of excuses) {
    const item =
      late.find((one) => one.source === source && one.id === record_id) ??
      refuse('Only a record that was missed in this month can be excused', 'excuses');
    const key = { assessment_id, source, record_id };
    const before = await ctx.db
      .selectFrom('excuses')
      .select('id')
      .where((where) => where.and(key))
      .executeTakeFirst();
    await (reason
      ? saveRecord(ctx, 'excuses', { ...key, reason }, before)
      : deleteRecords(ctx, 'excuses', before ? [before] : []));
    if (reason !== item.excuse)
      await logActivity(ctx, 'assessments', assessment_id, {
        action: `${item.number} ${reason ? 'excused' : 'is no longer excused'}`,
        remark: reason,
      });
  }
}

export async function enterFindings(
  ctx: Context,
  { feedback, excuses, ...key }: InputOfCall<'enter'>,
): Promise<AssessmentReport> {
  const open = await openMonth(ctx, key);
  for (const [at, { property_id, ...marks }] of feedback.entries()) {
    await scoredName(ctx, open, property_id, `feedback.${at}.property_id`);
    await saveOnProperty(ctx, open, property_id, marks);
  }
  if (feedback.length > 0)
    await logActivity(ctx, 'assessments', open.stored.id, { action: 'Feedback entered' });
  if (excuses.length > 0) await excuse(ctx, open, excuses);
  return workOutReport(ctx, open);
}

export async function adjustScore(
  ctx: Context,
  { property_id, points, reason, ...key }: InputOfCall<'adjust'>,
): Promise<AssessmentReport> {
  const open = await openMonth(ctx, key);
  const name = await scoredName(ctx, open, property_id, 'property_id');
  await saveOnProperty(ctx, open, property_id, {
    adjustment: points,
    adjustment_reason: isZero(points) ? null : reason,
  });
  const action = isZero(points)
    ? `The adjustment of ${name} was removed`
    : `${name} adjusted by ${formatNumber(points)} points`;
  await logActivity(ctx, 'assessments', open.stored.id, { action, remark: reason });
  return workOutReport(ctx, open);
}

export async function enterDeductions(
  ctx: Context,
  { items, removed_ids, ...key }: InputOfCall<'enterDeductions'>,
): Promise<AssessmentReport> {
  const open = await openMonth(ctx, key);
  const assessment_id = open.stored.id;
  const rates = await ctx.db
    .selectFrom('deduction_rates')
    .selectAll()
    .where('scheme_id', '=', open.scheme.id)
    .execute();
  const stored = await ctx.db
    .selectFrom('deductions')
    .selectAll()
    .where('assessment_id', '=', assessment_id)
    .execute();
  const unclaimed = new Map(stored.map((row) => [row.id, row]));

  function claim(id: number, field: string): (typeof stored)[number] {
    const row =
      unclaimed.get(id) ?? refuse("This is not one of the month's deductions. Reload and try again", field);
    unclaimed.delete(id);
    return row;
  }

  for (const [at, { id, ...item }] of items.entries()) {
    await scoredName(ctx, open, item.property_id, `items.${at}.property_id`);
    const before = id ? claim(id, `items.${at}.id`) : undefined;
    const {
      description,
      unit,
      rates: rate,
    } = before?.rates_of_deduction_setting_id === item.rates_of_deduction_setting_id
      ? before
      : (rates.find((one) => one.id === item.rates_of_deduction_setting_id) ??
        refuse("Choose one of this scheme's rates", `items.${at}.rates_of_deduction_setting_id`));
    const values = {
      ...item,
      assessment_id,
      description,
      unit,
      rates: rate,
      total: lineAmount(item.quantity, rate),
    };
    const isKept = before?.total === values.total && before.property_id === item.property_id;
    await saveRecord(
      ctx,
      'deductions',
      { ...values, user_id: isKept ? before.user_id : ctx.actor.id },
      before,
    );
  }
  await deleteRecords(
    ctx,
    'deductions',
    removed_ids.map((id) => claim(id, 'removed_ids')),
  );
  const report = await workOutReport(ctx, open);
  await logActivity(ctx, 'assessments', assessment_id, {
    action: `Deductions by rate now come to ${formatMoney(report.rate_deduction)}`,
  });
  return report;
}

export const deductionList = defineList(
  assessmentsApi.deductions,
  (_, { assessed }: AssessmentKey & { assessed: AssessedMonth }) => sql<Deduction>`(
  select deductions.*, properties.name as property_name, users.name as user_name, damages.id as ld_id, ld_number, ld_date
  from deductions
  join properties on properties.id = property_id
  join users on users.id = user_id
  left join damages on damages.id = ${assessed.stored?.rate_damages_id ?? 0}
  where deductions.assessment_id = ${assessed.stored?.id ?? 0}
)`,
);
