import * as z from 'zod';
import { slaWorking } from '../platform/sla-working';
import { endpoint, field } from '../core';
import { uploads } from '../platform/attachments';
import { remarkInput } from '../platform/remarks';
import { caseDetail, casesApi } from './cases';
import { addresses } from './emails';
import { type NltMove, nltMoves } from './statuses';

export const caseRemarkTypes = {
  CaseActionTaken: 'Action taken',
  CaseWorkFinding: 'Work finding',
  InternalRemark: 'Internal remark',
} as const;
export type CaseRemarkType = keyof typeof caseRemarkTypes;

const changing = { access: 'case_management:update', output: caseDetail } as const;

export const caseActionsApi = {
  logStatus: endpoint('POST /api/activity-logs/status', {
    summary: 'Move a case on, at the time when it happened. That is now, unless given',
    ...changing,
    input: z.object({
      work_item_id: field.id,
      status: casesApi.setStatus.input.shape.status,
      time_stamp: field.optional(field.moment),
      remark: field.optionalText(2000),
    }),
  }),
  assign: endpoint('POST /api/cases/{id}/assign', {
    summary: 'Put someone in charge of a case',
    ...changing,
    input: z.object({ id: field.id, person_in_charge_id: field.id, remark: field.optionalText(2000) }),
  }),
  remark: endpoint('POST /api/cases/remarks/{id}', {
    summary: 'Write an action taken, a work finding or an internal remark on a case, with photos',
    ...changing,
    input: remarkInput.extend({
      id: field.id,
      remark_type: field.oneOf(Object.keys(caseRemarkTypes) as CaseRemarkType[]),
    }),
  }),
  link: endpoint('POST /api/cases/link-case', {
    summary: 'Make cases duplicates of another, which they then follow. Without a parent, it frees them',
    access: 'case_management:update',
    input: z.object({
      ids: field.list(field.id, 200).min(1, 'Please select a item'),
      parent_case_id: field.optional(field.id),
    }),
    output: z.object({ total: z.number() }),
  }),
  escalationDraft: endpoint('GET /api/cases/escalation/{id}', {
    summary:
      "Draft a case's escalation. On an NLT case the escalation mapping gives the teams and the wording",
    access: 'case_management:update',
    input: field.byId,
    output: z.object({
      team: z.string().nullable(),
      to: z.array(z.string()),
      cc: z.array(z.string()),
      sms_to: z.array(z.string()),
      subject: z.string(),
      body: z.string(),
    }),
  }),
  escalate: endpoint('POST /api/cases/escalation', {
    summary:
      'Escalate a case by mail, by SMS or to a colleague. With its status changed, an NLT case starts its reminders',
    ...changing,
    input: z.object({
      work_item_id: field.id,
      remark: field.optionalText(2000),
      person_in_charge_id: field.optional(field.id),
      nature_feedback_id: field.optional(field.id),
      is_change_case_status: field.flag(true),
      is_email: field.flag(true),
      to: addresses,
      cc: addresses,
      subject: field.optionalText(),
      body: field.optionalText(20_000),
      files: uploads.default([]),
      is_sms: field.flag(false),
      sms_to: field.list(field.phone, 20).default([]),
    }),
  }),
  nltAction: endpoint('POST /api/cases/ntl-change-action', {
    summary: "Record an NLT case's next step. A reply with a body is also mailed to the requestor",
    ...changing,
    input: z.object({
      id: field.id,
      action: field.oneOf(Object.keys(nltMoves) as NltMove[]),
      remark: field.optionalText(2000),
      body: field.optionalText(20_000),
    }),
  }),
};

export const caseClockApi = {
  get: endpoint('GET /api/cases/kpi-target/{id}', {
    summary: "Read a case's SLA targets against what happened",
    access: 'case_management:read',
    input: field.byId,
    output: slaWorking,
  }),
  pause: endpoint('POST /api/cases/kpi-target/{id}/pause', {
    summary: "Stop a case's SLA clock. A reply from the requestor starts it again",
    access: 'case_management:update',
    input: z.object({ id: field.id, reason: field.text(500) }),
    output: slaWorking,
  }),
  resume: endpoint('POST /api/cases/kpi-target/{id}/resume', {
    summary: 'Start the clock again. Its targets move by the business time that was paused',
    access: 'case_management:update',
    input: field.byId,
    output: slaWorking,
  }),
};
