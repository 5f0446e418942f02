import { slaStatuses } from '../platform/sla-working';
import type { Statuses } from '../core';

const standardStatuses = {
  Open: 'warning',
  Assigned: 'info',
  'PIC Acknowledged': 'info',
  'On Site': 'active',
  'In Progress': 'active',
  'RWO Issued': 'info',
  Completed: 'success',
} as const satisfies Statuses;

/** EU is the end user, ST the service team, and FCR a resolution at first contact. */
const nltStatuses = {
  'Replied to EU (FCR)': 'success',
  'Replied to EU (NFCR)': 'active',
  'Replied to EU (Final NFCR)': 'success',
  Escalated: 'info',
  '1st ST Reminder': 'warning',
  '2nd ST Reminder': 'warning',
  '3rd ST Reminder': 'warning',
  '4th ST Reminder': 'warning',
  'ST Replied': 'active',
  'ST No Response': 'danger',
} as const satisfies Statuses;

export const caseStatuses = {
  ...standardStatuses,
  ...nltStatuses,
  Closed: 'neutral',
  Cancelled: 'neutral',
} as const satisfies Statuses;

export type CaseStatus = keyof typeof caseStatuses;

export const standardCaseStatuses = Object.keys(standardStatuses) as CaseStatus[];
export const nltCaseStatuses = Object.keys(nltStatuses) as CaseStatus[];

/** The work is done, and the case can be closed. */
export const doneCaseStatuses: readonly CaseStatus[] = [
  'Completed',
  'Replied to EU (FCR)',
  'Replied to EU (Final NFCR)',
];

export const openCaseStatuses: readonly CaseStatus[] = [...standardCaseStatuses, ...nltCaseStatuses].filter(
  (status) => !doneCaseStatuses.includes(status),
);

/** An NLT case that waits for its team moves along these, and then to ST No Response. */
export const waitingCaseStatuses: readonly CaseStatus[] = [
  'Escalated',
  '1st ST Reminder',
  '2nd ST Reminder',
  '3rd ST Reminder',
  '4th ST Reminder',
];

/** The moves that a person makes, each with the statuses that it starts from. Routing and orders make the others. */
export const caseMoves = {
  'PIC Acknowledged': ['Open', 'Assigned'],
  'On Site': ['Open', 'Assigned', 'PIC Acknowledged'],
  'In Progress': ['Open', 'Assigned', 'PIC Acknowledged', 'On Site'],
  Completed: openCaseStatuses,
  Closed: doneCaseStatuses,
  Cancelled: openCaseStatuses,
} as const satisfies Partial<Record<CaseStatus, readonly CaseStatus[]>>;

/** From these, an NLT officer replies to the end user or escalates. */
export const officersTurn: readonly CaseStatus[] = [
  'Open',
  'Replied to EU (NFCR)',
  'ST Replied',
  'ST No Response',
];

export const nltMoves = {
  'Replied to EU (FCR)': officersTurn,
  'Replied to EU (NFCR)': officersTurn,
  'Replied to EU (Final NFCR)': officersTurn,
  'ST Replied': [...waitingCaseStatuses, 'ST No Response'],
} as const satisfies Partial<Record<CaseStatus, readonly CaseStatus[]>>;

export type CaseMove = keyof typeof caseMoves;
export type NltMove = keyof typeof nltMoves;

/** Where a person may take the case next. A duplicate goes nowhere by itself. */
export function movesOfCase({
  status,
  is_nlt,
  parent_case_id,
}: {
  status: CaseStatus;
  is_nlt: boolean;
  parent_case_id: number | null;
}): (CaseMove | NltMove)[] {
  if (parent_case_id) return [];
  const { Closed, Cancelled } = caseMoves;
  const moves: Record<string, readonly CaseStatus[]> = is_nlt
    ? { ...nltMoves, Closed, Cancelled }
    : caseMoves;
  return Object.keys(moves).filter((to) => moves[to]?.includes(status)) as (CaseMove | NltMove)[];
}

/** Opening is every case that is not Closed. */
export const caseViews = ['all', 'opening', 'closed'] as const;
export type CaseView = (typeof caseViews)[number];

/** The statuses that a list offers, given the kinds of case that its contracts have. */
export function statusChoices(view: CaseView, kinds: { standard: boolean; nlt: boolean }): CaseStatus[] {
  if (view === 'closed') return ['Closed'];
  return [
    ...(kinds.standard ? standardCaseStatuses : (['Open'] as const)),
    ...(kinds.nlt ? nltCaseStatuses : []),
    'Cancelled',
    ...(view === 'all' ? (['Closed'] as const) : []),
  ];
}

export const caseSlaStates = { ...slaStatuses, 'At risk': 'warning' } as const satisfies Statuses;
export type CaseSlaState = keyof typeof caseSlaStates;
