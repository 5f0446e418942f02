import type { JobPin } from '@precinct/shared-api/jobs';

export const describePin = ({ by_status }: JobPin): string =>
  Object.entries(by_status)
    .map(([status, count]) => `${count.toLocaleString('en')} ${status}`)
    .join(' · ');
