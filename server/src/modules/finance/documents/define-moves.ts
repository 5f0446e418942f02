import type { Permission } from '@precinct/shared-api';
import { type Move, type MoveEndpoint, movesFrom } from '@precinct/shared-api/finance';
import {
  type Actor,
  type Context,
  eachOrSkip,
  type List,
  lockRecord,
  logActivity,
  refuse,
  type Route,
  route,
  type Stored,
  whyNotAllowed,
} from '../../../platform';

type Movable = 'ap_invoices' | 'payment_vouchers' | 'offsets' | 'credit_notes' | 'damages' | 'expenses';

export type ListedDocument = { id: number; contract_id: number; time_zone: string };

interface Moves<Table extends Movable, Status extends string, Item> {
  table: Table;
  list: List<Item, object>;
  moves: readonly Move<Status>[];
  nameOf: (row: Item) => string;
  /** Left out, the call's permission must be held on the row's contract. */
  whyNot?: (actor: Actor, row: Item) => string | undefined;
  /** Gives the move its effects, and stores the status. The document is locked. */
  apply: (ctx: Context, document: Stored<Table>, to: Status, remark: string | null) => Promise<unknown>;
}

export interface Mover<Status> {
  route: Route;
  /** The caller has checked that the actor may. */
  move: (ctx: Context, id: number, to: Status, remark?: string | null) => Promise<void>;
}

/** The moves of one kind of document: each is checked against its table, logged, and done whole or not at all. */
export function defineMoves<Table extends Movable, Status extends string, Item extends ListedDocument>(
  endpoint: MoveEndpoint<Status>,
  { table, list, moves, nameOf, whyNot, apply }: Moves<Table, Status, Item>,
): Mover<Status> {
  async function move(ctx: Context, id: number, to: Status, remark: string | null = null): Promise<void> {
    const document = await lockRecord(ctx, table, { id });
    const { status } = document as { status?: string };
    const found =
      movesFrom(moves, status as Status).find((one) => one.to === to) ??
      refuse(status === to ? `It is ${to} already` : `It is ${status}, so it cannot become ${to}`);
    await logActivity(ctx, table, id, { action: found.done, remark });
    if (found.needsReason && !remark) refuse('Give a reason', 'remark');
    await apply(ctx, document, to, remark);
  }

  const permission = endpoint.access as Permission;
  return {
    move,
    route: route(endpoint, (ctx, { status, remark, ...selection }) =>
      list.bulk(ctx, selection, {
        whyNot: (row) => (whyNot ? whyNot(ctx.actor, row) : whyNotAllowed(ctx.actor, permission, row)),
        run: (rows) => eachOrSkip(ctx, rows, nameOf, ({ id }) => move(ctx, id, status, remark)),
      }),
    ),
  };
}
