import { z } from 'zod';
import { byContract, locationColumns } from '../contracts/places';
import { priorityName, slaTargetColumns } from '../contracts/priorities';
import {
  anyOf,
  column,
  endpoint,
  equals,
  field,
  type Filter,
  lookupEndpoint,
  option,
  resourceEndpoints,
  type Statuses,
  timelineEntry,
} from '../core';
import { orderStatuses } from '../orders/order-moves';
import { remark, remarkInput } from '../platform';
import { caseStatuses } from './statuses';

export const hotButtonStatuses = {
  New: 'warning',
  'In Progress': 'active',
  Completed: 'success',
  Closed: 'neutral',
} as const satisfies Statuses;
export type HotButtonStatus = keyof typeof hotButtonStatuses;

export const openHotButtonStatuses: readonly HotButtonStatus[] = ['New', 'In Progress'];

/** Where each status can go. The first is the way forward. */
export const hotButtonMoves: Record<HotButtonStatus, readonly HotButtonStatus[]> = {
  New: ['In Progress'],
  'In Progress': ['Completed'],
  Completed: ['Closed', 'In Progress'],
  Closed: [],
};

export const hotButtonAvenues = ['Email', 'Phone', 'Letter', 'Meeting', 'Site visit', 'Media'] as const;
export type HotButtonAvenue = (typeof hotButtonAvenues)[number];

export const hotButtonRemarkTypes = { WorkFinding: 'Work finding', CaseActionTaken: 'Action taken' } as const;
export type HotButtonRemarkType = keyof typeof hotButtonRemarkTypes;

export const HOT_BUTTONS_PAGE = '/v2/case/hot-button';

/** The filters behind the counts, so that each opens the list that it counts. */
export function hotButtonFigures(userId: number): Record<'open' | 'overdue' | 'mine', Filter> {
  const open = { status: anyOf([...openHotButtonStatuses]) };
  return {
    open,
    overdue: { is_overdue: { type: 'boolean', value: true } },
    mine: { ...open, user_id: equals(userId) },
  };
}

const PATH = '/api/case-hot-button';

const row = z.object({
  ...locationColumns,
  case_number: column.text('Case no.'),
  status: column.status('Status', hotButtonStatuses),
  division: column.text('Division').nullable(),
  feedback_detail: column.text('Issue'),
  locations: column.text('Locations'),
  other_locations: column.text('Other locations').nullable(),
  priority_name: column.text('Priority'),
  service_categories: column.text('Service categories').nullable(),
  equipment: column.text('Equipment').nullable(),
  deliverables: column.text('Deliverables').nullable(),
  proposed_timeline: column.text('Proposed timeline').nullable(),
  completion_rate: column.number('Completion rate'),
  avenue_of_feedback: column.choice('Avenue of feedback', hotButtonAvenues),
  nature_of_feedback: column.text('Nature of feedback').nullable(),
  requestor_name: column.text('Raised by').nullable(),
  user_id: column.id().nullable(),
  user_name: column.text('Owner').nullable(),
  expiry_date: column.date('Expiry date').nullable(),
  is_overdue: column.boolean('Overdue'),
  ...slaTargetColumns,
  work_order_id: column.id().nullable(),
  case_count: column.number('Linked cases'),
  reported_at: column.instant('Reported'),
  recorded_at: column.instant('Recorded'),
  recorded_by_name: column.text('Recorded by'),
  completed_at: column.instant('Completed').nullable(),
  time_zone: column.text(),
});

const detail = row.extend({
  property_ids: z.array(z.number()),
  service_category_ids: z.array(z.number()),
  equipment_ids: z.array(z.number()),
  recorded_by_email: z.string(),
  recorded_by_phone: z.string().nullable(),
  /** Of the linked cases and the work order, only what the caller may open. */
  cases: z.array(
    z.object({
      id: z.number(),
      case_number: z.string(),
      status: column.status('Status', caseStatuses),
      feedback_detail: z.string(),
      property_name: z.string(),
    }),
  ),
  work_order: z
    .object({
      id: z.number(),
      order_number: z.string(),
      order_status: column.status('Status', orderStatuses),
      description: z.string(),
    })
    .nullable(),
  remarks: z.array(remark),
  timeline: z.array(timelineEntry),
});

export type HotButtonRow = z.output<typeof row>;
export type HotButton = z.output<typeof detail>;

const resource = resourceEndpoints(PATH, {
  noun: ['hot-button case', 'hot-button cases'],
  modules: ['case_hot_button'],
  row,
  detail,
  params: byContract,
  defaultSort: { column: 'reported_at', direction: 'desc' },
  defaultLimit: 25,
  whyNotSelectable: ({ status }) => (status === 'Closed' ? 'The hot-button case is Closed' : undefined),
  fixed: {
    contract_id: field.id,
    /** These two become its first remarks. */
    work_finding: field.optionalText(4000),
    action_taken: field.optionalText(4000),
  },
  details: {
    /** The main location, which decides who sees it. */
    property_id: field.id,
    property_ids: field.list(field.id, 50).default([]),
    other_locations: field.optionalText(),
    /** The first decides which SLA applies. */
    service_category_ids: field.list(field.id, 20).default([]),
    equipment_ids: field.list(field.id, 50).default([]),
    feedback_detail: field.text(4000),
    division: field.optionalText(),
    priority_name: field.optional(priorityName),
    avenue_of_feedback: field.oneOf(hotButtonAvenues).default('Email'),
    nature_of_feedback: field.optionalText(),
    requestor_name: field.optionalText(),
    deliverables: field.optionalText(4000),
    proposed_timeline: field.optionalText(2000),
    completion_rate: field.wholeNumber(0, 100).default(0),
    user_id: field.optional(field.id),
    work_order_id: field.optional(field.id),
    expiry_date: field.optional(field.date),
    /** When it is recorded, unless given. */
    reported_at: field.optional(field.moment),
  },
});

const ofContract = z.object({ contract_id: field.id });

export const hotButtonsApi = {
  ...resource,
  count: endpoint(`GET ${PATH}/count`, {
    summary:
      'Count hot-button cases: all, the open ones, the overdue ones, and the open ones that the caller owns',
    access: 'case_hot_button:read',
    input: byContract,
    output: z.object({ total: z.number(), open: z.number(), overdue: z.number(), mine: z.number() }),
  }),
  setStatus: endpoint(`POST ${PATH}/{id}/status`, {
    summary: 'Start, complete, reopen or close a hot-button case',
    access: 'case_hot_button:allow_change_status',
    input: z.object({
      id: field.id,
      status: field.oneOf(Object.keys(hotButtonStatuses) as HotButtonStatus[]),
      remark: field.optionalText(2000),
    }),
    output: field.byId,
  }),
  linkCase: endpoint(`POST ${PATH}/link-case`, {
    summary: 'Link cases of the same contract to a hot-button case, or unlink them',
    access: 'case_hot_button:update',
    input: z.object({
      id: field.id,
      case_ids: field.list(field.id, 100).min(1, 'Choose a case'),
      unlink: field.flag(false),
    }),
    output: field.byId,
  }),
  saveRemark: endpoint(`POST ${PATH}/remarks/{id}`, {
    summary: 'Add or change a work finding or an action taken on a hot-button case',
    access: 'case_hot_button:update',
    input: remarkInput.extend({
      id: field.id,
      remark_type: field.oneOf(Object.keys(hotButtonRemarkTypes) as HotButtonRemarkType[]),
    }),
    output: field.byId,
  }),
  owners: lookupEndpoint(`GET ${PATH}/owners/search`, {
    summary: 'Find a member of staff who can open the hot-button cases of a location',
    row: option,
    params: ofContract.extend({ property_id: field.id }),
  }),
  cases: lookupEndpoint(`GET ${PATH}/cases/search`, {
    summary: 'Find a case to link to a hot-button case',
    row: option,
    params: ofContract,
  }),
  orders: lookupEndpoint(`GET ${PATH}/orders/search`, {
    summary: 'Find a work order for a hot-button case',
    row: option,
    params: ofContract,
  }),
};
