import { type Inspection, inspectionsApi } from '@precinct/shared-api/safety';
import { sql } from 'kysely';
import {
  type Actor,
  type Context,
  defineList,
  defineResource,
  deleteRecords,
  given,
  insertRecord,
  isStaff,
  lockRecord,
  logActivity,
  nextNumber,
  refuse,
  remarksOf,
  requireContract,
  requireReferences,
  STAFF_ONLY,
  type StoredRemark,
  timelineOf,
  todayAt,
  updateRecord,
  whyNotAllowed,
  withinLocation,
} from '../../platform';
import { copyChecklist, deleteAnswers, readSheet, type Sheet, type SheetKey } from '../checklists';
import { requireAsset, requireSupplier } from '../contracts';
import { findingRows, inspectionRows, type StoredInspection } from './safety-rows';

export const inspectionList = defineList(inspectionsApi.list, (ctx, { contract_id }) =>
  inspectionRows(ctx, given('inspection.contract_id', contract_id)),
);

export const sheetOf = ({ id, checklist_id }: StoredInspection): SheetKey => ({
  table: 'safety_inspections',
  id,
  copyId: checklist_id,
});

export function locksOf(actor: Actor, inspection: StoredInspection): Inspection['locks'] {
  const { status, submitted_by_id } = inspection;
  const unauthorized = whyNotAllowed(actor, 'safety_inspection:update', inspection);
  const own = submitted_by_id === actor.id ? 'Someone other than its inspector acknowledges it' : null;
  return {
    edit:
      (isStaff(actor) ? unauthorized : STAFF_ONLY) ??
      (status === 'Draft' ? null : `It is ${status}, so it can no longer change`),
    acknowledge: unauthorized ?? (status === 'Submitted' ? own : `It is ${status}`),
  };
}

export async function lockInspection(
  ctx: Context,
  id: number,
  toDo: keyof Inspection['locks'] = 'edit',
): Promise<StoredInspection> {
  const inspection = {
    ...(await inspectionList.one(ctx, { id })),
    ...(await lockRecord(ctx, 'safety_inspections', { id })),
  };
  const reason = locksOf(ctx.actor, inspection)[toDo];
  return reason ? refuse(reason) : inspection;
}

export interface WholeInspection extends Inspection {
  checklist: Sheet;
  findings: (Inspection['findings'][number] & { remark_id: number; photos: StoredRemark['photos'] })[];
}

export async function inspectionDetail(ctx: Context, row: StoredInspection): Promise<WholeInspection> {
  const remarks = await remarksOf(ctx, 'safety_inspections', row.id);
  const findings = await ctx.db
    .selectFrom(
      sql<WholeInspection['findings'][number]>`${findingRows(ctx, given('inspection.id', row.id))}`.as(
        'findings',
      ),
    )
    .selectAll()
    .orderBy('id')
    .execute();
  return {
    ...row,
    checklist: await readSheet(ctx, sheetOf(row), remarks),
    findings: findings.map((finding) => ({
      ...finding,
      photos: remarks.find(({ id }) => id === finding.remark_id)?.photos ?? [],
    })),
    locks: locksOf(ctx.actor, row),
    timeline: await timelineOf(ctx, 'safety_inspections', row.id),
  };
}

export const inspections = defineResource(inspectionsApi, {
  table: 'safety_inspections',
  list: inspectionList,
  detail: inspectionDetail,
  locate: withinLocation,
  async save(ctx, input, before) {
    const { contract_id, equipment_id, supplier_id, checklist_template_id } = input;
    if (before) await lockInspection(ctx, before.id);
    const { status, name } = await requireContract(ctx, contract_id);
    if (status !== 'Active')
      refuse(`${name} is ${status}. Work can be raised only on an Active contract`, 'contract_id');
    if (equipment_id) await requireAsset(ctx, input, equipment_id);
    if (supplier_id) await requireSupplier(ctx, contract_id, supplier_id);
    const today = await todayAt(ctx, contract_id);
    const inspection_date = input.inspection_date ?? today;
    if (inspection_date > today) refuse('Record an inspection on or after its day', 'inspection_date');
    if (before)
      return updateRecord(ctx, 'safety_inspections', { id: before.id }, { ...input, inspection_date });

    await requireReferences(ctx, contract_id, input, { checklist_template_id: 'checklist_templates' });
    const saved = await insertRecord(ctx, 'safety_inspections', {
      ...input,
      inspection_date,
      checklist_id: await copyChecklist(ctx, checklist_template_id),
      job_number: await nextNumber(ctx, 'SI', today),
      status: 'Draft',
    });
    await logActivity(ctx, 'safety_inspections', saved.id, { action: 'Started' });
    return saved;
  },
  async remove(ctx, rows) {
    await deleteAnswers(
      ctx,
      'safety_inspections',
      rows.map(({ id }) => id),
    );
    return deleteRecords(ctx, 'safety_inspections', rows);
  },
});
