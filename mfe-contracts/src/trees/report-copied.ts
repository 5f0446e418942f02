import type { Copied } from '@precinct/shared-api/contracts';
import { formatCount, toast } from '@precinct/shared-ui';

/** Says what a copy from a master or a set did. */
export function reportCopied({ added, skipped }: Copied, noun: readonly [string, string]): void {
  toast.success(`Added ${formatCount(added, noun)}${skipped > 0 ? `; ${skipped} already there` : ''}`);
}
