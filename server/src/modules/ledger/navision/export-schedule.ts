import { formatCount } from '@precinct/shared-api';
import { type ExportSchedule, exportSchedulesApi } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import { DateTime } from 'luxon';
import {
  authorize,
  defineList,
  inTransaction,
  type Job,
  onWholeContract,
  refuse,
  requireContract,
  type Route,
  route,
  todayAt,
  tryOrUndo,
  updateRecord,
} from '../../../platform';
import { exportJournals } from './export-journals';

type Timing = Pick<ExportSchedule, 'frequency' | 'run_day' | 'run_hour'>;

function nextRun({ frequency, run_day, run_hour }: Timing, after: Date, zone: string): string | null {
  if (frequency === 'Off') return null;
  const isRunDay = (day: DateTime): boolean =>
    frequency === 'Daily' || (frequency === 'Weekly' ? day.weekday : day.day) === run_day;
  let day = DateTime.fromJSDate(after, { zone }).startOf('day');
  while (!isRunDay(day) || day.set({ hour: run_hour }).toMillis() <= after.getTime())
    day = day.plus({ days: 1 });
  return day.set({ hour: run_hour }).toJSDate().toISOString();
}

const scheduleList = defineList(exportSchedulesApi.list, ({ db, actor }) =>
  db
    .selectFrom('export_settings')
    .innerJoin('contracts', 'contracts.id', 'export_settings.contract_id')
    .selectAll('export_settings')
    .select(['contracts.name as contract_name', 'time_zone'])
    .where(onWholeContract(actor, 'navision_cronjob_setting:read', 'contract_id')),
);

export const scheduleRoutes: Route[] = [
  route(exportSchedulesApi.list, scheduleList.page),
  route(exportSchedulesApi.save, async (ctx, { contract_id, ...timing }) => {
    const { time_zone } = await requireContract(ctx, contract_id);
    authorize(ctx.actor, 'navision_cronjob_setting:update', { contract_id });
    if (timing.frequency === 'Weekly' && timing.run_day > 7) refuse('Choose a day of the week', 'run_day');
    const found = await ctx.db
      .selectFrom('export_settings')
      .select('id')
      .where('contract_id', '=', contract_id)
      .executeTakeFirst();
    const key =
      found ??
      refuse(
        'This contract has no export configuration yet. Add one under Export configuration',
        'contract_id',
      );
    await updateRecord(ctx, 'export_settings', key, {
      ...timing,
      next_run_at: nextRun(timing, ctx.now, time_zone),
    });
    return scheduleList.one(ctx, key);
  }),
];

/** One run makes up for any that were missed. A refusal is kept as the result, for the schedule's page to show. */
export const scheduledExports: Job = {
  name: 'export-journals',
  cron: '*/15 * * * *',
  runsAtStart: true,
  async run(system) {
    const due = system.db
      .selectFrom('export_settings')
      .select('id')
      .where('next_run_at', '<=', system.now.toISOString());
    for (const { id } of await due.execute()) {
      await inTransaction(system, async (ctx) => {
        const schedule = await ctx.db
          .selectFrom('export_settings')
          .innerJoin('contracts', 'contracts.id', 'export_settings.contract_id')
          .select(['contract_id', 'frequency', 'run_day', 'run_hour', 'time_zone'])
          .where('export_settings.id', '=', id)
          .where('next_run_at', '<=', ctx.now.toISOString())
          .forNoKeyUpdate('export_settings')
          .executeTakeFirst();
        if (!schedule) return;
        let result = 'Nothing to export';
        const refusal = await tryOrUndo(ctx, async () => {
          const upToToday = sql<boolean>`posting_date <= ${await todayAt(ctx, schedule.contract_id)}::text::date`;
          const made = await exportJournals(ctx, schedule.contract_id, upToToday);
          if (made)
            result = `${made.prefix}, with ${formatCount(made.journal_count, ['journal', 'journals'])}`;
        });
        await updateRecord(
          ctx,
          'export_settings',
          { id },
          {
            last_run_at: ctx.now.toISOString(),
            last_result: refusal ? `Refused: ${refusal}` : result,
            next_run_at: nextRun(schedule, ctx.now, schedule.time_zone),
          },
        );
      });
    }
  },
};
