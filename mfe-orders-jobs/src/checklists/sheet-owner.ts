import type { DataEndpoint } from '@precinct/shared-api';

/** What a sheet needs to know about the record that it belongs to. */
export interface SheetOwner {
  /** Names the record in every call, such as `{ job_id: 5 }`. */
  key: Record<string, number>;
  timeZone: string;
  /** Why the answers cannot change now. Null: they can. */
  lock: string | null;
  cameraOnly?: boolean;
  /** Takes `entries`. */
  answer: DataEndpoint;
  /** Takes a remark, with the entry's `id`. */
  saveEvidence: DataEndpoint;
  /** Left out, entries take no follow-ups. The endpoint takes what `saveEvidence` does. */
  followUps?: { name: 'Follow-up' | 'Remark'; save: DataEndpoint; lock: string | null };
}
