import type { JobPin } from '@precinct/shared-api/jobs';

/** It names the contract, because two contracts can each have the same block. */
export function describePin({ contract_name, by_status }: JobPin): string {
  const counts = Object.entries(by_status).map(
    ([status, count]) => `${count.toLocaleString('en')} ${status}`,
  );
  return [contract_name, ...counts].join(' · ');
}
