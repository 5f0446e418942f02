import { addDays, addMonths, limits, type ParsedInputOf } from '@precinct/shared-api';
import type { Recurrence, schedulesApi } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import { changesTo, type Context, refuse, saveRecord } from '../../../platform';
import { workingDays } from '../../contracts';
import { deleteUntouched } from '../planning/delete-jobs';
import type { Programme } from '../planning/programme';
import { generateJobs } from './generate-jobs';
import { describeRule, stepFrom } from './recurrence';
import { setSubjects, type StoredSchedule } from './schedule-subjects';

export type ScheduleInput = Omit<ParsedInputOf<typeof schedulesApi.create>, 'contract_id' | 'maintenance_id'>;
type Period = { start_date: string; end_date: string };

/** Keeps only what a rule of its pattern has. */
export function checkedRule(input: Recurrence & Period): Recurrence & Period & { rule: string } {
  const { pattern, every, is_floating, non_working_day, start_date, end_date } = input;
  if (end_date < start_date) refuse('A schedule cannot end before it starts', 'end_date');
  if (end_date > addMonths(start_date, 12 * limits.scheduleYears))
    refuse(`A schedule lasts at most ${limits.scheduleYears} years`, 'end_date');
  if (pattern !== 'Interval' && input.weekdays.length === 0)
    refuse('Choose at least one weekday', 'weekdays');
  if (pattern !== 'Interval' && is_floating)
    refuse('Only an interval can be counted from the last completion', 'is_floating');
  const rule = {
    pattern,
    every,
    is_floating,
    non_working_day,
    unit: ({ Interval: input.unit, Weekdays: 'week', 'Nth weekday': 'month' } as const)[pattern],
    weekdays: pattern === 'Interval' ? [] : [...new Set(input.weekdays)].sort(),
    nth: pattern === 'Nth weekday' ? input.nth : 1,
    operating_hour_id: non_working_day === 'Keep' ? null : input.operating_hour_id,
  };
  return { ...rule, start_date, end_date, rule: describeRule(rule) };
}

/** The caller has authorized it, and holds `lockProgramme`. */
export async function saveSchedule(
  ctx: Context,
  programme: Programme,
  input: ScheduleInput,
  before?: StoredSchedule,
): Promise<StoredSchedule> {
  const rule = checkedRule(input);
  await workingDays(ctx, programme.contract, rule.operating_hour_id);
  const spread_days = rule.pattern === 'Interval' ? input.spread_days : 1;
  if (spread_days > 1 && addDays(rule.start_date, spread_days) > stepFrom(rule.start_date, rule))
    refuse('Spread the first dates over no more days than lie between two jobs', 'spread_days');
  const values = {
    ...rule,
    spread_days,
    covers_all: input.covers_all,
    contract_id: programme.contract_id,
    maintenance_id: programme.id,
  };
  const changed = before ? changesTo(before, values) : values;
  const schedule = await saveRecord(ctx, 'schedules', values, before);

  const field = programme.equipment_group_id ? 'equipment_list' : 'property_list';
  await setSubjects(ctx, schedule, input[field], {
    field,
    restarts: 'start_date' in changed || 'spread_days' in changed,
  });
  if (!before?.generated_until) return schedule;

  const hasNewDates = Object.keys(changed).some((key) => key !== 'end_date' && key !== 'covers_all');
  await deleteUntouched(
    ctx,
    sql<boolean>`schedule_id = ${schedule.id} and (${sql.lit(hasNewDates)} or occurrence_date > ${schedule.end_date}::text::date
      or subject_id not in (select subject_id from schedule_subjects where schedule_id = ${schedule.id}))`,
  );
  await generateJobs(ctx, programme, schedule, { until: before.generated_until });
  return schedule;
}
