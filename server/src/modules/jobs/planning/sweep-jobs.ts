import { sql } from 'kysely';
import { inTransaction, type Job, logActivities, todayIn, updateAll } from '../../../platform';
import { jobNotices } from '../job-notices';

/** Makes jobs Due, and expires those that are past their tolerance. It goes by dates, so one run makes up for any that were missed. */
export const sweepJobs: Job = {
  name: 'sweep-jobs',
  cron: '*/15 * * * *',
  runsAtStart: true,
  async run(system) {
    const contracts = await system.db
      .selectFrom('contracts')
      .innerJoin('contract_settings', 'contract_settings.contract_id', 'contracts.id')
      .select(['contracts.id', 'auto_expire_statuses', todayIn(system).as('today')])
      .execute();
    for (const { id, auto_expire_statuses, today } of contracts) {
      const date = sql`${today}::text::date`;
      await inTransaction(system, async (ctx) => {
        const due = await updateAll(
          ctx,
          'jobs',
          sql<boolean>`contract_id = ${id} and job_status = 'Planned' and due_from <= ${date}`,
          { job_status: 'Due' },
        );
        await jobNotices.send(ctx, 'job_due', due);
        const isPast = sql<boolean>`contract_id = ${id} and job_status = any(${auto_expire_statuses})
          and planned_date < ${date} and greatest(due_by, grace_until) < ${date}`;
        const expired = await updateAll(ctx, 'jobs', isPast, { job_status: 'Expired' });
        await jobNotices.send(ctx, 'job_expired', expired);
        await logActivities(
          ctx,
          'jobs',
          expired.map((job) => ({ id: job, action: 'Expired' })),
        );
      });
    }
  },
};
