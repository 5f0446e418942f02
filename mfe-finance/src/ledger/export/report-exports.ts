import type { OutputOf } from '@precinct/shared-api';
import type { navisionApi } from '@precinct/shared-api/ledger';
import { formatCount, toast } from '@precinct/shared-ui';

export function reportExports({ exports }: OutputOf<typeof navisionApi.create>): void {
  const count = exports.reduce((sum, { journal_count }) => sum + journal_count, 0);
  const names = exports.map(({ prefix }) => prefix).join(', ');
  if (count === 0) toast.warning('No Pending journal was waiting to be exported');
  else toast.success(`Exported ${formatCount(count, ['journal', 'journals'])} to ${names}`);
}
