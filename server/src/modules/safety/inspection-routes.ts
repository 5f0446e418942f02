import { formatCount, type ParsedInputOf } from '@precinct/shared-api';
import { inspectionsApi } from '@precinct/shared-api/safety';
import {
  type AttachmentOwner,
  type Context,
  logActivity,
  refuse,
  type Route,
  route,
  saveRemark,
  updateRecord,
} from '../../platform';
import { EVIDENCE, FOLLOW_UP, readSheet, requireEntry, saveAnswers, savePicture } from '../checklists';
import { priorityNames } from '../contracts';
import { raiseIssue } from '../jobs';
import {
  inspectionDetail,
  inspectionList,
  inspections,
  lockInspection,
  locksOf,
  sheetOf,
} from './inspections';
import { printInspection } from './print-inspection';

const table = 'safety_inspections';

/** Each finding goes into the issue register, where it is followed until it is put right. A high risk is Urgent. */
async function submit(ctx: Context, id: number): Promise<void> {
  const inspection = await lockInspection(ctx, id);
  const { contract_id, property_id, equipment_id, supplier_id } = inspection;
  const { checklist, findings } = await inspectionDetail(ctx, inspection);
  if (checklist.missing > 0)
    refuse(
      `Finish the checklist first: ${formatCount(checklist.missing, ['required entry', 'required entries'])} to go`,
    );
  if (checklist.failed > 0 && findings.length === 0)
    refuse('An entry has failed. Add a finding that says what must be done');
  const priorities = await priorityNames(ctx, contract_id);
  const urgent = priorities.find((name) => name === 'Urgent') ?? priorities[0];
  for (const { remark_id, description, risk_level, corrective_action } of findings) {
    await raiseIssue(ctx, {
      contract_id,
      property_id,
      equipment_id,
      supplier_id,
      remark_id,
      source: 'Safety inspection',
      safety_job_id: id,
      description: [description, corrective_action && `To do: ${corrective_action}`]
        .filter(Boolean)
        .join('\n'),
      priority: risk_level === 'High' ? urgent : null,
    });
  }
  await updateRecord(
    ctx,
    table,
    { id },
    { status: 'Submitted', submitted_by_id: ctx.actor.id, submitted_at: ctx.now.toISOString() },
  );
}

async function setStatus(
  ctx: Context,
  { id, status, remark }: ParsedInputOf<typeof inspectionsApi.setStatus>,
): Promise<void> {
  if (status === 'Submitted') await submit(ctx, id);
  else {
    await lockInspection(ctx, id, 'acknowledge');
    await updateRecord(
      ctx,
      table,
      { id },
      { status, acknowledged_by_id: ctx.actor.id, acknowledged_at: ctx.now.toISOString() },
    );
  }
  await logActivity(ctx, table, id, { action: status, remark });
}

export const inspectionRoutes: Route[] = [
  ...inspections.routes,
  route(inspectionsApi.score, async (ctx, key) =>
    readSheet(ctx, sheetOf(await inspectionList.one(ctx, key))),
  ),
  route(inspectionsApi.report, async (ctx, key) =>
    printInspection(ctx, await inspectionDetail(ctx, await inspectionList.one(ctx, key))),
  ),

  route(inspectionsApi.setStatus, async (ctx, input) => {
    await setStatus(ctx, input);
    return inspections.get(ctx, input);
  }),

  route(inspectionsApi.answer, async (ctx, { safety_job_id: id, entries }) => {
    const inspection = await lockInspection(ctx, id);
    await saveAnswers(ctx, sheetOf(inspection), entries);
    const sheet = await readSheet(ctx, sheetOf(inspection));
    if (sheet.score !== inspection.score) await updateRecord(ctx, table, { id }, { score: sheet.score });
    return sheet;
  }),

  route(inspectionsApi.saveEvidence, async (ctx, { id: part_id, safety_job_id: id, ...input }) => {
    await requireEntry(ctx, [(await lockInspection(ctx, id)).checklist_id], part_id, { takesPicture: true });
    return savePicture(ctx, { table, id, part_id, remark_type: EVIDENCE }, input);
  }),

  route(
    inspectionsApi.saveRemark,
    async (ctx, { id: part_id, safety_job_id: id, safety_remark_id, ...input }) => {
      await requireEntry(ctx, [(await lockInspection(ctx, id)).checklist_id], part_id);
      return saveRemark(
        ctx,
        { table, id, part_id, remark_type: FOLLOW_UP },
        { ...input, remark_id: input.remark_id ?? safety_remark_id },
      );
    },
  ),
];

export const inspectionAttachments: AttachmentOwner = {
  table,
  changePermission: 'safety_inspection:update',
  async find(ctx, id) {
    const inspection = await inspectionList.one(ctx, { id });
    return { ...inspection, whyLocked: locksOf(ctx.actor, inspection).edit ?? undefined };
  },
};
