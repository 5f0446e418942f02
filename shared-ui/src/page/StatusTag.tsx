import './page.css';
import type { Statuses } from '@precinct/shared-api';
import type { ReactElement } from 'react';

/** A status that is newer than its remote is neutral. */
export function StatusTag({ status, tones }: { status: string; tones: Statuses }): ReactElement {
  return <span className={`status status-${tones[status] ?? 'neutral'}`}>{status}</span>;
}
