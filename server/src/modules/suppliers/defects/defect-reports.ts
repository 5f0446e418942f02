import { defectReportsApi, type DefectStatus } from '@precinct/shared-api/suppliers';
import {
  attachFiles,
  type AttachmentOwner,
  authorize,
  defineList,
  defineResource,
  deleteOrRefuse,
  eachOrSkip,
  filesOf,
  given,
  insertRecord,
  lockRecord,
  logActivity,
  nextNumber,
  refuse,
  type Route,
  route,
  type SystemContext,
  timelineOf,
  updateRecord,
  whyNotAllowed,
} from '../../../platform';
import { inDealings, requireDealings } from '../dealings';
import { LIFT, requireLift } from '../lifts';
import { defectNotices } from '../notices/lmu-notices';

export const defectList = defineList(defectReportsApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('defect_reports as defect')
    .innerJoin('contracts', 'contracts.id', 'defect.contract_id')
    .innerJoin('organizations as client', 'client.id', 'contracts.client_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'defect.supplier_id')
    .innerJoin('equipment', 'equipment.id', 'defect.equipment_id')
    .innerJoin('properties', 'properties.id', 'defect.property_id')
    .innerJoin('users', 'users.id', 'defect.created_by')
    .leftJoin('lmu_requests as request', (join) =>
      join.onRef('request.defect_report_id', '=', 'defect.id').on('request.status', '!=', 'Cancelled'),
    )
    .selectAll('defect')
    .select([
      ...LIFT,
      'users.name as reported_by_name',
      'request.id as request_id',
      'approval_request_number',
    ])
    .where(inDealings(actor, 'lmu_defect_report:read', 'defect', 'properties.lft'))
    .where(given('defect.contract_id', params.contract_id)),
);

const whyNotOpen = ({ status }: { status: DefectStatus }): string | undefined =>
  status === 'Open' ? undefined : `It is ${status}, so it can no longer change`;

const defects = defineResource(defectReportsApi, {
  table: 'defect_reports',
  list: defectList,
  locate: (ctx, { equipment_id }) => requireLift(ctx, equipment_id),
  whyNot: (actor, action, place) => whyNotAllowed(actor, `lmu_defect_report:${action}`, place),
  detail: async (ctx, row) => ({
    ...row,
    photos: await filesOf(ctx, 'defect_reports', [row.id]),
    timeline: await timelineOf(ctx, 'defect_reports', row.id),
  }),

  async save(ctx, { new_photos, finding, severity, ...input }, before, lift) {
    const reason = before && whyNotOpen(before);
    if (reason) refuse(reason);
    const { contract_id, supplier_id, today } = await requireDealings(
      ctx,
      lift.contract_id,
      input.supplier_id,
    );
    const found_date = input.found_date ?? before?.found_date ?? today;
    if (found_date > today) refuse('A defect cannot be found in the future', 'found_date');
    const details = { finding, severity, found_date };
    const saved = before
      ? await updateRecord(ctx, 'defect_reports', { id: before.id }, details)
      : await insertRecord(ctx, 'defect_reports', {
          ...details,
          contract_id,
          supplier_id,
          equipment_id: lift.id,
          property_id: lift.property_id,
          defect_number: await nextNumber(ctx, 'DEF', today),
          status: 'Open',
          created_by: ctx.actor.id,
        });
    await attachFiles(
      ctx,
      { attachable_type: 'defect_reports', attachable_id: saved.id },
      new_photos.map((file) => ({ file, type: null })),
    );
    await logActivity(ctx, 'defect_reports', saved.id, { action: before ? 'Edited' : 'Reported' });
    if (before) return saved;
    await logActivity(ctx, 'equipment', lift.id, {
      action: `Defect ${saved.defect_number} reported`,
      remark: finding,
    });
    await defectNotices.send(ctx, 'defect_reported', [saved.id]);
    return saved;
  },

  remove: (ctx, rows) =>
    eachOrSkip(
      ctx,
      rows,
      ({ defect_number }) => defect_number,
      async ({ id }) => {
        if ((await lockRecord(ctx, 'defect_reports', { id })).status !== 'Open')
          refuse('Only an Open report can be deleted');
        await deleteOrRefuse(ctx, 'defect_reports', [{ id }], 'It');
      },
    ),
});

export async function setDefectStatus(
  ctx: SystemContext,
  id: number,
  status: DefectStatus,
  activity: { action: string; remark?: string },
): Promise<void> {
  await updateRecord(ctx, 'defect_reports', { id }, { status });
  await logActivity(ctx, 'defect_reports', id, activity);
}

export const defectRoutes: Route[] = [
  ...defects.routes,
  route(defectReportsApi.setStatus, async (ctx, { id, status, remark }) => {
    authorize(ctx.actor, 'lmu_defect_report:update', await defectList.one(ctx, { id }));
    const { status: from } = await lockRecord(ctx, 'defect_reports', { id });
    if (from !== (status === 'Open' ? 'Closed' : 'Open'))
      refuse(from === status ? `It is ${status} already` : `It is ${from}, and follows its request`);
    await setDefectStatus(ctx, id, status, { action: status === 'Open' ? 'Reopened' : 'Closed', remark });
    return defects.get(ctx, { id });
  }),
];

export const defectAttachments: AttachmentOwner = {
  table: 'defect_reports',
  changePermission: 'lmu_defect_report:update',
  async find(ctx, id) {
    const row = await defectList.one(ctx, { id });
    return { ...row, whyLocked: whyNotOpen(row) };
  },
};
