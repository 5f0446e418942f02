import { safetyFindingsApi } from '@precinct/shared-api/safety';
import {
  defineList,
  deleteRemarks,
  given,
  notFound,
  refuse,
  type Route,
  route,
  saveRecord,
  saveRemark,
} from '../../platform';
import { peopleFor } from '../jobs';
import { lockInspection } from './inspections';
import { findingRows } from './safety-rows';

const findingList = defineList(safetyFindingsApi.list, (ctx, { safety_job_id }) =>
  findingRows(ctx, given('inspection.id', safety_job_id)),
);

export const findingRoutes: Route[] = [
  route(safetyFindingsApi.list, findingList.page),

  route(safetyFindingsApi.save, async (ctx, { id, description, photos, attachment_del_ids, ...details }) => {
    const { safety_job_id, responsible_person_by_id: person } = details;
    const { contract_id, supplier_id } = await lockInspection(ctx, safety_job_id);
    if (
      person &&
      !(await peopleFor(ctx.db, contract_id, supplier_id).where('id', '=', person).executeTakeFirst())
    )
      refuse("Choose someone of the contract's own staff, or of the supplier's", 'responsible_person_by_id');
    const before = id ? await findingList.one(ctx, { id, safety_job_id }) : undefined;
    const place = { table: 'safety_inspections', id: safety_job_id, remark_type: 'WorkFinding' } as const;
    const remark = await saveRemark(ctx, place, {
      description,
      photos,
      attachment_del_ids,
      remark_id: before?.remark_id ?? null,
    });
    return saveRecord(ctx, 'safety_findings', { ...details, remark_id: remark.id }, before);
  }),

  route(safetyFindingsApi.delete, (ctx, selection) =>
    findingList.bulk(ctx, selection, {
      async run(rows) {
        const { total, skipped } = await deleteRemarks(
          ctx,
          rows.map(({ remark_id }) => ({ id: remark_id })),
        );
        const findingOf = (remarkId: number): number =>
          rows.find(({ remark_id }) => remark_id === remarkId)?.id ?? notFound('finding');
        return { total, skipped: skipped.map(({ id, reason }) => ({ id: findingOf(id), reason })) };
      },
    }),
  ),
];
