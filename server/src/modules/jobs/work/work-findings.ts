import { workFindingsApi } from '@precinct/shared-api/jobs';
import { sql } from 'kysely';
import {
  defineList,
  deleteRemarks,
  given,
  refuse,
  REMARK_PHOTOS,
  type Route,
  route,
  saveRemark,
  withPhotoUrls,
} from '../../../platform';
import { raiseJobIssue } from '../issues/raise-issue';
import { jobScope } from '../job-list';
import { lockJobPart } from './checklist-routes';

const findingList = defineList(workFindingsApi.list, ({ db, actor }, { job_id, order_id }) =>
  db
    .selectFrom('remarks')
    .innerJoin('jobs', 'jobs.id', 'remarks.work_item_id')
    .innerJoin('contracts', 'contracts.id', 'jobs.contract_id')
    .innerJoin('users', 'users.id', 'remarks.user_id')
    .leftJoin('equipment', 'equipment.id', 'jobs.equipment_id')
    .selectAll('remarks')
    .select([
      'jobs.id as job_id',
      'job_number',
      'equipment_tag',
      'users.name as user_name',
      'time_zone',
      REMARK_PHOTOS,
    ])
    .where(sql<boolean>`work_item_type = 'jobs' and remark_type = 'WorkFinding'`)
    .where(jobScope(actor))
    .where(given('jobs.id', job_id))
    .$if(order_id !== undefined, (query) =>
      query.where(sql<boolean>`jobs.id in (
        select id from jobs where order_id = ${order_id} union select job_id from issues where id = (select issue_id from orders where id = ${order_id})
      )`),
    ),
);

export const workFindingRoutes: Route[] = [
  route(workFindingsApi.list, async (ctx, input) => {
    const { items, total } = await findingList.page(ctx, input);
    return { items: withPhotoUrls(ctx, items), total };
  }),

  route(workFindingsApi.save, async (ctx, { job_id, raise_issue, priority, ...input }) => {
    const finding = await saveRemark(ctx, { table: 'jobs', id: job_id, remark_type: 'WorkFinding' }, input);
    if (!raise_issue) return finding;
    const description = input.description ?? refuse('Describe the issue', 'description');
    await raiseJobIssue(ctx, await lockJobPart(ctx, job_id, 'issues'), {
      source: 'Work finding',
      remark_id: finding.id,
      description,
      priority,
    });
    return finding;
  }),

  route(workFindingsApi.delete, (ctx, selection) =>
    findingList.bulk(ctx, selection, { run: (rows) => deleteRemarks(ctx, rows) }),
  ),
];
