import * as z from 'zod';
import { bulkEndpoint, type BulkEndpoint, field, type Permission } from '../core';

/** A step that a person takes. Statuses that follow from payments or approvals have no move. */
export interface Move<Status extends string = string> {
  /** The button's words. */
  label: string;
  /** The timeline's words. */
  done: string;
  from: readonly Status[];
  to: Status;
  needsReason?: boolean;
}

export function movesFrom<Status extends string>(
  moves: readonly Move<Status>[],
  status: Status,
): Move<Status>[] {
  return moves.filter(({ from }) => from.includes(status));
}

export type MoveEndpoint<Status extends string = string> = BulkEndpoint<{
  status: Status;
  remark?: string | null;
}>;

/** Makes one move on the selected documents. */
export function moveEndpoint<Status extends string>(
  path: `/${string}`,
  { nouns, access, moves }: { nouns: string; access: Permission; moves: readonly Move<Status>[] },
): MoveEndpoint<Status> {
  const targets = [...new Set(moves.map(({ to }) => to))];
  return bulkEndpoint(`POST ${path}/status`, {
    summary: `Move ${nouns} to another status`,
    access,
    params: z.object({ status: field.oneOf(targets), remark: field.optionalText(2000) }),
  });
}
