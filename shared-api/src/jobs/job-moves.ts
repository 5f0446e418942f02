import type { JobStatusName } from '../contracts/contract-settings';
import type { Statuses } from '../core';

export const jobStatuses = {
  Pending: 'warning',
  Planned: 'neutral',
  Due: 'info',
  Started: 'active',
  End: 'active',
  Completed: 'warning',
  Verified: 'success',
  Expired: 'danger',
  Cancelled: 'neutral',
  Inactive: 'neutral',
} as const satisfies Statuses<JobStatusName>;

export type JobStatus = keyof typeof jobStatuses;

export const unstartedJobStatuses: readonly JobStatus[] = ['Pending', 'Planned', 'Due'];
export const openJobStatuses: readonly JobStatus[] = [...unstartedJobStatuses, 'Started', 'End'];
export const doneJobStatuses: readonly JobStatus[] = ['Completed', 'Verified'];

/** The choices of Edit Status. */
export const bulkJobStatuses = [
  'Planned',
  'Due',
  'Started',
  'Completed',
  'Verified',
  'Expired',
  'Cancelled',
] as const;

export interface JobMove {
  /** The button's words. */
  label: string;
  /** The timeline's words. */
  done: string;
  from: readonly JobStatus[];
  to: JobStatus;
  openToSupplier?: boolean;
  needsReason?: boolean;
}

export const jobMoves: readonly JobMove[] = [
  { label: 'Start', done: 'Started', from: ['Due'], to: 'Started', openToSupplier: true },
  { label: 'Start early', done: 'Started early', from: ['Planned'], to: 'Started' },
  { label: 'End work', done: 'Work ended', from: ['Started'], to: 'End', openToSupplier: true },
  {
    label: 'Complete',
    done: 'Completed',
    from: ['Due', 'Started', 'End'],
    to: 'Completed',
    openToSupplier: true,
  },
  { label: 'Complete early', done: 'Completed early', from: ['Planned'], to: 'Completed' },
  { label: 'Complete late', done: 'Completed late', from: ['Expired'], to: 'Completed' },
  { label: 'Verify', done: 'Verified', from: ['Completed'], to: 'Verified' },
  { label: 'Reopen', done: 'Reopened', from: ['Completed'], to: 'Started', needsReason: true },
  { label: 'Make due now', done: 'Made due', from: ['Planned'], to: 'Due' },
  { label: 'Put back', done: 'Put back in the plan', from: ['Started', 'Cancelled'], to: 'Planned' },
  { label: 'Mark expired', done: 'Marked expired', from: openJobStatuses, to: 'Expired' },
  {
    label: 'Cancel job',
    done: 'Cancelled',
    from: [...openJobStatuses, 'Expired'],
    to: 'Cancelled',
    needsReason: true,
  },
];
