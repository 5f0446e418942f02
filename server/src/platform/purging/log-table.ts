import { type RawBuilder, sql } from 'kysely';
import type { Condition } from '../access/scope';
import type { Tables } from '../db/tables';

/** A table that only records what has passed, which its module lets an administrator purge. */
export interface LogTable {
  table: keyof Tables;
  title: string;
  /** Which of its rows can go. */
  note: string;
  /** The column that says when. */
  at: string;
  summary: RawBuilder<unknown>;
  /** Keeps the rows that are still in use. Left out, any can go. */
  isFinished?: Condition;
}

/** For a table of messages that a job delivers. */
export const deliveryLog = {
  note: 'All but those that are still being sent',
  at: 'created_at',
  isFinished: sql<boolean>`status <> 'Queued'`,
};

export const platformLogs: LogTable[] = [
  {
    table: 'import_logs',
    title: 'Import logs',
    note: 'All, with their lists of problems. What was imported stays',
    at: 'created_at',
    summary: sql`concat(kind, ': ', file_name, ' (', status, ')')`,
  },
  {
    ...deliveryLog,
    table: 'mail_outbox',
    title: 'Mail outbox',
    summary: sql`concat(recipient, ': ', subject, ' (', status, ')')`,
  },
  {
    table: 'release_errors',
    title: 'Errors that browsers reported',
    note: 'All',
    at: 'last_seen_at',
    summary: sql`concat(place, ': ', message)`,
  },
];
