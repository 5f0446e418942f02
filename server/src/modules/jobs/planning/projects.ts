import { addDays, limits, type ParsedInputOf } from '@precinct/shared-api';
import {
  doneJobStatuses,
  type Generated,
  openJobStatuses,
  type Project,
  projectsApi,
} from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import {
  authorize,
  type Context,
  defineList,
  defineResource,
  inBranch,
  inContract,
  lockRecord,
  readable,
  refuse,
  requireReferences,
  type Route,
  route,
  saveRecord,
  staffLookup,
  todayIn,
  withIds,
} from '../../../platform';
import { coversLocation, subjectsOf, workingDays } from '../../contracts';
import { statusIn } from '../job-list';
import { addJobs, type JobTerms } from './add-jobs';
import { defineJobImport, TAG } from './import-jobs';
import { requireProgramme } from './programme';

const COUNTS = sql<{ job_count: number; done_count: number; open_count: number }>`(
  select count(*) as job_count, count(*) filter (where ${statusIn(doneJobStatuses)}) as done_count,
    count(*) filter (where ${statusIn([...openJobStatuses, 'Expired'])}) as open_count
  from jobs where project_id = projects.id and not ${statusIn(['Cancelled', 'Inactive'])}
)`;

export const projects = defineResource(projectsApi, {
  table: 'projects',
  locate: inContract,
  list: defineList(projectsApi.list, (ctx, params) =>
    ctx.db
      .selectFrom('projects')
      .innerJoin('contracts', 'contracts.id', 'projects.contract_id')
      .innerJoin('programmes', 'programmes.id', 'projects.maintenance_id')
      .innerJoin('supplier_contracts', 'supplier_contracts.id', 'projects.supplier_contract_id')
      .innerJoin('organizations', 'organizations.id', 'supplier_contracts.supplier_id')
      .innerJoinLateral(COUNTS.as('counts'), (join) => join.onTrue())
      .selectAll('projects')
      .select([
        'contracts.name as contract_name',
        'programmes.name as maint_description',
        'organizations.name as supplier_name',
        'job_count',
        'done_count',
      ])
      .select([
        sql<string | null>`floor(100.0 * done_count / nullif(job_count, 0))`.as('progress'),
        sql<Project['status']>`case when job_count = 0 then 'Planning' when open_count = 0 then 'Finished'
          when projects.end_date < ${todayIn(ctx)} then 'Overdue' else 'Under Way' end`.as('status'),
      ])
      .where(readable(ctx.actor, projectsApi, 'projects', params)),
  ),
  async save(ctx, input, before) {
    await requireReferences(ctx, input.contract_id, input, {
      supplier_contract_id: 'supplier_contracts',
      maintenance_id: 'programmes',
    });
    if (input.end_date < input.start_date) refuse('A project cannot end before it starts', 'end_date');
    return saveRecord(ctx, 'projects', input, before);
  },
});

async function lockProject(
  ctx: Context,
  id: number,
  contractId?: number,
): Promise<{ project: Project; terms: JobTerms }> {
  const project = await projects.get(ctx, { id });
  authorize(ctx.actor, 'project_listing:update', project);
  await lockRecord(ctx, 'projects', { id });
  const programme = await requireProgramme(ctx, project.maintenance_id, { contract_id: contractId });
  const { supplier_id, status } = await lockRecord(ctx, 'supplier_contracts', {
    id: project.supplier_contract_id,
  });
  if (status !== 'Active') refuse(`The contract of ${project.supplier_name} is ${status}`);
  const assignees = { supplier_id, team_in_charge_id: null, staff_in_charge_id: null };
  return { project, terms: { programme, origin: 'Project', project_id: id, assignees } };
}

async function generateProject(
  ctx: Context,
  { id, subject_ids, within }: ParsedInputOf<typeof projectsApi.generate>,
): Promise<Generated> {
  const { project, terms } = await lockProject(ctx, id);
  const { today, contract } = terms.programme;
  const isWorkingDay = await workingDays(ctx, contract, null);
  const days: string[] = [];
  for (
    let date = project.start_date > today ? project.start_date : today;
    date <= project.end_date;
    date = addDays(date, 1)
  )
    if (isWorkingDay(date)) days.push(date);
  if (days.length === 0) refuse('The project has no working day left. Change its end date first');

  const subjects = await ctx.db
    .selectFrom(subjectsOf(project.maintenance_id).as('subject'))
    .innerJoin('properties', 'properties.id', 'subject.property_id')
    .select(['equipment_id', 'property_id'])
    .where(
      subject_ids.length > 0
        ? withIds(subject_ids, 'subject_id')
        : inBranch('subject.lft', within ?? undefined),
    )
    .where(
      sql<boolean>`exists (select from supplier_contracts own where own.id = ${project.supplier_contract_id} and ${coversLocation(sql`subject.lft`)})`,
    )
    .where(
      sql<boolean>`subject_id not in (select subject_id from jobs where project_id = ${id} and job_status <> 'Cancelled')`,
    )
    .orderBy('root_path')
    .orderBy('subject_id')
    .limit(limits.generatedJobs)
    .execute();
  const jobs = subjects.map((subject, at) => ({
    ...subject,
    planned_date: days[Math.floor((at * days.length) / subjects.length)] ?? today,
  }));
  return { created: (await addJobs(ctx, terms, jobs)).length, orders: [] };
}

export const projectRoutes: Route[] = [
  ...projects.routes,
  route(projectsApi.generate, generateProject, { writesInBulk: true }),
  ...defineJobImport(projectsApi.import, {
    kind: 'Project jobs',
    subject: {
      ...TAG,
      label: 'Tag or property',
      aliases: ['Tag', 'Property', 'Location', 'Postal code', ...(TAG.aliases ?? [])],
    },
    permissions: ['project_listing:update'],
    termsFor: async (ctx, { project_id, contract_id }) => {
      const { terms, project } = await lockProject(ctx, project_id, contract_id);
      return { terms, period: project };
    },
  }).routes,
  staffLookup(projectsApi.supplierContracts, (db) =>
    db
      .selectFrom('supplier_contracts')
      .innerJoin('organizations', 'organizations.id', 'supplier_contracts.supplier_id')
      .select([
        'supplier_contracts.id',
        'organizations.name',
        'code as detail',
        'contract_id',
        sql<boolean>`status = 'Active'`.as('active'),
      ]),
  ),
];
