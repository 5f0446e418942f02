import * as z from 'zod';
import { answersInput, checklistScore, checklistSheet } from '../checklists/sheets';
import { byContract, inContract, locationColumns } from '../contracts/places';
import {
  bulkEndpoint,
  column,
  endpoint,
  field,
  listEndpoint,
  resourceEndpoints,
  type Statuses,
  timelineEntry,
} from '../core';
import { issueStatuses } from '../jobs/issues';
import { remark, remarkInput } from '../platform/remarks';

export const inspectionStatuses = {
  Draft: 'neutral',
  Submitted: 'warning',
  Acknowledged: 'success',
} as const satisfies Statuses;
export const riskLevels = { High: 'danger', Medium: 'warning', Low: 'info' } as const satisfies Statuses;

export type InspectionStatus = keyof typeof inspectionStatuses;
export type RiskLevel = keyof typeof riskLevels;

const APP = '/api/eme-safety-app';
const PATH = `${APP}/safety-inspection-checklist`;

export const inspectionRow = z.object({
  ...locationColumns,
  job_number: column.text('Inspection no.'),
  status: column.status('Status', inspectionStatuses),
  inspection_date: column.date('Inspected'),
  project_name: column.text('Project').nullable(),
  project_manager: column.text('Project manager').nullable(),
  equipment_id: column.id().nullable(),
  equipment_lift_number: column.text('Equipment').nullable(),
  supplier_id: column.id().nullable(),
  supplier: column.text('Supplier').nullable(),
  checklist_template_id: column.id().nullable(),
  score: column.percent('Score').nullable(),
  number_of_infringements: column.number('Infringements'),
  submitted_by: column.text('Submitted by').nullable(),
  submitted_at: column.instant('Submitted').nullable(),
  acknowledged_by: column.text('Acknowledged by').nullable(),
  acknowledged_at: column.instant('Acknowledged').nullable(),
  time_zone: column.text(),
});

export const findingRow = z.object({
  ...locationColumns,
  safety_job_id: column.id(),
  job_number: column.text('Inspection no.'),
  inspection_date: column.date('Inspected'),
  supplier: column.text('Supplier').nullable(),
  risk_level: column.status('Risk', riskLevels),
  description: column.text('Finding'),
  infringement_information: column.text('Infringement').nullable(),
  corrective_action: column.text('Corrective action').nullable(),
  preventive_action: column.text('Preventive action').nullable(),
  responsible_person_by_id: column.id().nullable(),
  responsible_person: column.text('Responsible').nullable(),
  /** Submitting the inspection raises an issue for each finding. */
  issue_id: column.id().nullable(),
  issue_number: column.text('Issue no.').nullable(),
  issue_status: column.status('Issue status', issueStatuses).nullable(),
});

const inspection = inspectionRow.extend({
  checklist: checklistSheet,
  findings: z.array(findingRow.extend({ photos: remark.shape.photos })),
  /** Why the caller cannot do each of these now. Null: they can. */
  locks: z.object({ edit: z.string().nullable(), acknowledge: z.string().nullable() }),
  timeline: z.array(timelineEntry),
});

export type InspectionRow = z.output<typeof inspectionRow>;
export type Inspection = z.output<typeof inspection>;
export type SafetyFinding = z.output<typeof findingRow>;

const READ = 'safety_inspection:read';
const UPDATE = 'safety_inspection:update';
const ofInspection = z.object({ safety_job_id: field.id });

/** Staff fill in a Draft and submit it. Someone else acknowledges it: the supplier that was inspected, or staff. */
export const inspectionsApi = {
  ...resourceEndpoints(PATH, {
    noun: ['safety inspection', 'safety inspections'],
    modules: ['safety_inspection'],
    row: inspectionRow,
    detail: inspection,
    params: byContract,
    defaultSort: { column: 'inspection_date', direction: 'desc' },
    whyNotSelectable: ({ status }) => (status === 'Draft' ? undefined : 'It has been submitted'),
    fixed: { ...inContract.shape, checklist_template_id: field.id },
    details: {
      property_id: field.id,
      equipment_id: field.optional(field.id),
      supplier_id: field.optional(field.id),
      /** Today, unless given. */
      inspection_date: field.optional(field.date),
      project_name: field.optionalText(),
      project_manager: field.optionalText(),
    },
  }),
  setStatus: endpoint(`POST ${PATH}/{id}/status`, {
    summary: 'Submit or acknowledge a safety inspection',
    access: UPDATE,
    input: z.object({
      id: field.id,
      status: field.oneOf(['Submitted', 'Acknowledged']),
      remark: field.optionalText(2000),
    }),
    output: inspection,
  }),
  report: endpoint(`GET ${PATH}/report/{id}`, {
    summary: "Print a safety inspection's report",
    access: READ,
    input: field.byId,
    output: 'file',
  }),
  answer: endpoint(`PUT ${APP}/safety-checklist-entries/multiple`, {
    summary: "Answer entries of an inspection's checklist",
    access: UPDATE,
    input: ofInspection.extend({ entries: answersInput }),
    output: checklistSheet,
  }),
  saveEvidence: endpoint(`POST ${APP}/safety-checklist-entries/evidence/{id}`, {
    summary: 'Answer the Photo or Signature entry with this id',
    access: UPDATE,
    input: remarkInput.extend({ id: field.id, ...ofInspection.shape }),
    output: field.byId,
  }),
  saveRemark: endpoint(`POST ${APP}/safety-checklist-entries/remarks/{id}`, {
    summary: 'Add or change a remark on the entry with this id',
    access: UPDATE,
    /** `safety_remark_id` is another name for `remark_id`. */
    input: remarkInput.extend({
      id: field.id,
      ...ofInspection.shape,
      safety_remark_id: field.optional(field.id),
    }),
    output: field.byId,
  }),
  score: endpoint(`GET ${APP}/safety-checklist-entries/calculated/{id}`, {
    summary: 'Score the checklist of the inspection with this id',
    access: READ,
    input: field.byId,
    output: checklistScore,
  }),
};

export const safetyFindingsApi = {
  list: listEndpoint(`GET ${PATH}/work-finding`, {
    noun: ['finding', 'findings'],
    access: READ,
    row: findingRow,
    params: ofInspection.partial(),
    defaultSort: { column: 'id', direction: 'asc' },
  }),
  save: endpoint(`POST ${PATH}/work-finding`, {
    summary: 'Add a finding to a Draft inspection, or with `id`, change one',
    access: UPDATE,
    input: remarkInput.omit({ remark_id: true }).extend({
      ...ofInspection.shape,
      id: field.optional(field.id),
      description: field.text(4000),
      risk_level: field.oneOf(Object.keys(riskLevels) as RiskLevel[]),
      infringement_information: field.optionalText(2000),
      corrective_action: field.optionalText(2000),
      preventive_action: field.optionalText(2000),
      responsible_person_by_id: field.optional(field.id),
    }),
    output: field.byId,
  }),
  delete: bulkEndpoint(`DELETE ${PATH}/work-finding`, {
    summary: 'Delete findings of a Draft inspection',
    access: UPDATE,
    params: ofInspection.partial(),
  }),
};
