import { formatDate, type ImportEndpoints, type Permission } from '@precinct/shared-api';
import { assetSchedulesApi, propertySchedulesApi } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import {
  type Context,
  defineImport,
  finderOf,
  fold,
  groupBy,
  type Importer,
  type ImportField,
  instantOf,
  planRows,
  refuse,
  type Route,
  whyNoneAllowed,
} from '../../../platform';
import { type Subject, subjectsOf } from '../../contracts';
import { addJobs, type JobTerms } from './add-jobs';
import { type Programme, requireProgramme } from './programme';

type Values = Record<'subject' | 'programme' | 'date', string>;
type Params = { contract_id: number };
type Period = { start_date: string; end_date: string };

interface JobImport<P> {
  kind: string;
  subject: ImportField;
  permissions: Permission[];
  /** Its dates are those on which the jobs were done. */
  isHistory?: boolean;
  /** For a file whose rows all belong to one programme, and so name none, and to one period. */
  termsFor?: (ctx: Context, params: P) => Promise<{ terms: JobTerms; period: Period }>;
}

interface Target {
  terms: JobTerms;
  find: (name: string) => Subject;
  /** Its subjects with the dates of their jobs. */
  taken: Set<string>;
}

export const TAG: ImportField = {
  label: 'Tag',
  kind: 'code',
  required: true,
  aliases: ['Equipment', 'Equipment tag', 'Asset', 'Lift', 'Lift code'],
};
const PLACE: ImportField = {
  label: 'Property',
  kind: 'code',
  required: true,
  aliases: ['Postal code', 'Block', 'Location', 'Code', 'Name'],
};

/** An asset is named by its tag, and a place by its path, code, postal code or name, whichever only it has. */
async function targetOf({ db }: Context, terms: JobTerms, isHistory: boolean): Promise<Target> {
  const { id, name, contract } = terms.programme;
  const subjects = await db
    .selectFrom(subjectsOf(id).as('subject'))
    .innerJoin('properties', 'properties.id', 'subject.property_id')
    .leftJoin('equipment', 'equipment.id', 'subject.equipment_id')
    .selectAll('subject')
    .select(
      sql<
        (string | null)[]
      >`case when equipment_id is null then array[root_path, code, postal_code, properties.name]::text[] else array[equipment_tag]::text[] end`.as(
        'names',
      ),
    )
    .execute();
  const named = new Map<string, Set<Subject>>();
  for (const subject of subjects)
    for (const key of subject.names.flatMap((one) => (one ? fold(one) : [])))
      named.set(key, (named.get(key) ?? new Set<Subject>()).add(subject));
  const doneOn = sql`(completed_at at time zone ${contract.time_zone})::date`;
  const jobs = await db
    .selectFrom('jobs')
    .select(
      sql<string>`subject_id || ' ' || ${isHistory ? doneOn : sql`unnest(array[occurrence_date, planned_date])`}`.as(
        'key',
      ),
    )
    .where('maintenance_id', '=', id)
    .where('job_status', '!=', 'Cancelled')
    .execute();
  function find(text: string): Subject {
    const [subject, other] = named.get(fold(text)) ?? [];
    if (other) refuse(`Several places are called "${text}". Give the path or the code`, 'subject');
    return subject ?? refuse(`${name} is not for "${text}"`, 'subject');
  }
  return { terms, find, taken: new Set(jobs.map(({ key }) => key)) };
}

/** A row for each job. One that its asset or place has on that date already adds nothing. */
export function defineJobImport<P extends Params>(
  endpoints: ImportEndpoints<P>,
  { kind, subject, permissions, isHistory = false, termsFor }: JobImport<P>,
): Importer<P> {
  const date: ImportField = isHistory
    ? {
        label: 'Completed',
        kind: 'date',
        required: true,
        aliases: ['Date', 'Completed date', 'Done', 'Last activity', 'Inspection date'],
      }
    : {
        label: 'Planned',
        kind: 'date',
        required: true,
        aliases: ['Date', 'Planned date', 'Due', 'Inspection date'],
      };
  const programme: ImportField = {
    label: 'Programme',
    kind: 'code',
    required: true,
    aliases: ['Program', 'Maintenance', 'Activity'],
  };
  return defineImport<Values, P>(endpoints, {
    kind,
    fields: { subject, ...(!termsFor && { programme }), date } as Record<keyof Values, ImportField>,
    async save(ctx, run) {
      const { contract_id } = run.params;
      // One import of a contract's jobs at a time, so that each sees what the other added.
      await sql`select pg_advisory_xact_lock(hashtext('import jobs'), ${contract_id})`.execute(ctx.db);
      const { terms: fixed, period } = (await termsFor?.(ctx, run.params)) ?? {};
      const stored = await ctx.db
        .selectFrom('programmes')
        .select(['id', 'name'])
        .where('contract_id', '=', contract_id)
        .execute();
      const programmes = finderOf(stored, 'programme', ({ name }) => [name]);
      const targets = new Map<number, Target>();
      async function targetFor(name: string): Promise<Target> {
        const { id } =
          fixed?.programme ?? programmes.find(name) ?? refuse(`There is no programme "${name}"`, 'programme');
        const terms = async (): Promise<JobTerms> =>
          fixed ?? { programme: await requireProgramme(ctx, id), origin: isHistory ? 'Import' : 'One-off' };
        if (!targets.has(id)) targets.set(id, await targetOf(ctx, await terms(), isHistory));
        return targets.get(id) as Target;
      }

      const { plans, repeats } = await planRows(
        run,
        (values) => [values.subject, values.programme, values.date],
        async ({ subject: name = '', programme: named = '', date: planned_date = '' }) => {
          const { terms, find, taken } = await targetFor(named);
          const { subject_id, equipment_id, property_id, lft } = find(name);
          const reason = whyNoneAllowed(ctx.actor, permissions, { contract_id, lft });
          if (reason) refuse(reason, 'subject');
          if (taken.has(`${subject_id} ${planned_date}`)) return [];
          checkDate(terms.programme, planned_date, isHistory);
          if (period) checkPeriod(period, planned_date);
          taken.add(`${subject_id} ${planned_date}`);
          const completed_at = isHistory
            ? instantOf(planned_date, terms.programme.contract.time_zone).toISOString()
            : undefined;
          return [{ terms, job: { equipment_id, property_id, planned_date, completed_at } }];
        },
      );
      const added = plans.flat();
      for (const group of groupBy(added, ({ terms }) => terms.programme.id))
        await addJobs(
          ctx,
          group[0].terms,
          group.map(({ job }) => job),
        );
      return { created: added.length, updated: 0, unchanged: plans.length - added.length + repeats };
    },
  });
}

function checkDate({ today }: Programme, date: string, isHistory: boolean): void {
  if (isHistory && date > today) refuse(`${formatDate(date)} is in the future`, 'date');
  if (!isHistory && date < today) refuse(`${formatDate(date)} is in the past`, 'date');
}

function checkPeriod({ start_date, end_date }: Period, date: string): void {
  if (date < start_date || date > end_date)
    refuse(`Give a date from ${formatDate(start_date)} to ${formatDate(end_date)}`, 'date');
}

export const jobImportRoutes: Route[] = [
  ...defineJobImport(assetSchedulesApi.import, {
    kind: 'Planned jobs',
    subject: TAG,
    permissions: ['maintenance_schedule:create', 'lift_inspection_scheduling:create'],
  }).routes,
  ...defineJobImport(propertySchedulesApi.import, {
    kind: 'Block inspections',
    subject: PLACE,
    permissions: ['maintenance_schedule:create'],
  }).routes,
];
