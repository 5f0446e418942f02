import { formatDate } from '@precinct/shared-api';
import { doneJobStatuses, openJobStatuses } from '@precinct/shared-api/jobs';
import { type LiftCheck, recurringChecks } from '@precinct/shared-api/lifts';
import { sql } from 'kysely';
import { type Context, groupBy, type Subscription, todayIn, withIds } from '../../../platform';
import { jobsRescheduled } from '../../jobs';
import { DONE_ON, IS_LIFT, IS_NOT_REPLACED } from './lift-conditions';
import { liftRulesOf } from './lift-rules';
import { deadlineAfter, missedDeadline, type Occasion } from './missed-deadlines';

const WORDS = { service: 'service', annual_test: 'annual test', load_test: 'load test' };

interface Dated {
  id: number | null;
  equipment_id: number;
  kind: string;
  date: string;
}

/** Every job and certificate of these lifts that counts as a check. A permit has the date on which it expires. */
async function occasionsOf({ db }: Context, liftIds: number[]): Promise<Dated[]> {
  const { rows } = await sql<Dated>`
    select jobs.id, equipment_id, linked.kind, coalesce(${DONE_ON}, planned_date) as date
    from jobs join lift_programmes linked using (maintenance_id) join contracts on contracts.id = jobs.contract_id
    where ${withIds(liftIds, 'equipment_id')} and job_status = any(${[...openJobStatuses, ...doneJobStatuses]})
    union all
    select null, equipment_id, lower(replace(kind, ' ', '_')), coalesce(expires_on, issued_on)
    from lift_certificates
    where ${withIds(liftIds, 'equipment_id')} and ${IS_NOT_REPLACED}
  `.execute(db);
  return rows;
}

export const warnOfReschedules: Subscription = jobsRescheduled.subscribe(async (ctx, { moves, warnings }) => {
  const lifts = await ctx.db
    .selectFrom('equipment')
    .innerJoin('contracts', 'contracts.id', 'equipment.contract_id')
    .select(['equipment.id', 'equipment_tag', 'contract_id', todayIn(ctx).as('today')])
    .where(IS_LIFT)
    .where('equipment.id', 'in', (query) =>
      query
        .selectFrom('jobs')
        .innerJoin('lift_programmes', 'lift_programmes.maintenance_id', 'jobs.maintenance_id')
        .select('equipment_id')
        .where(
          withIds(
            moves.map(({ id }) => id),
            'jobs.id',
          ),
        ),
    )
    .orderBy('equipment_tag')
    .execute();
  if (lifts.length === 0) return;
  const fromOf = new Map(moves.map(({ id, from }) => [id, from]));
  const all = await occasionsOf(
    ctx,
    lifts.map(({ id }) => id),
  );
  const ofLift = new Map(
    groupBy(all, ({ equipment_id }) => equipment_id).map((group) => [group[0].equipment_id, group]),
  );
  for (const ofContract of groupBy(lifts, ({ contract_id }) => contract_id)) {
    const rules = await liftRulesOf(ctx, ofContract[0].contract_id);
    for (const { id, equipment_tag, today } of ofContract) {
      const warn = (words: string): number => warnings.push({ equipment_id: id, words });
      const occasions = (check: LiftCheck): Occasion[] =>
        (ofLift.get(id) ?? [])
          .filter(({ kind }) => kind === check)
          .map((one) => ({ date: one.date, from: fromOf.get(one.id ?? 0) }));
      for (const check of recurringChecks) {
        const deadline = missedDeadline(
          occasions(check),
          (date) => deadlineAfter(check, date, rules[`${check}_months`]),
          today,
        );
        if (deadline)
          warn(`${equipment_tag} would miss its ${WORDS[check]}, which is due by ${formatDate(deadline)}`);
      }
      const expiry = occasions('permit').at(-1)?.date;
      if (
        expiry &&
        expiry >= today &&
        occasions('annual_test').some(({ date, from }) => from && from <= expiry && date > expiry)
      )
        warn(`The permit of ${equipment_tag} would expire on ${formatDate(expiry)}, before its annual test`);
    }
  }
});
