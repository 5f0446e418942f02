import { unapprovedStatuses } from '@precinct/shared-api/finance';

export const isUnapproved = ({ status }: { status: string }): boolean =>
  unapprovedStatuses.some((one) => one === status);
