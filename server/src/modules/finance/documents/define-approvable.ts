import type { BulkResult, Endpoint, Permission, Row, Selection } from '@precinct/shared-api';
import type { DocumentType } from '@precinct/shared-api/approvals';
import {
  type ApprovableEndpoints,
  approvalMoves,
  type MoveEndpoint,
  unapprovedStatuses,
} from '@precinct/shared-api/finance';
import {
  type AttachmentOwner,
  authorize,
  type Context,
  defineList,
  deleteOrRefuse,
  eachOrSkip,
  type List,
  lockRecord,
  logActivity,
  refuse,
  type Route,
  route,
  type Stored,
  type Subscription,
  updateRecord,
} from '../../../platform';
import {
  approvalDecided,
  approvalRequestsOf,
  decideOn,
  pendingStepOf,
  stepRows,
  submitForApproval,
  withdrawApproval,
} from '../../approvals';
import { requirePayee } from '../payees/require-payee';
import { defineMoves, type ListedDocument } from './define-moves';

type ApprovableTable = 'payment_vouchers' | 'credit_notes' | 'offsets';
type Status = 'Draft' | 'Pending Approval' | 'Rejected' | 'Approved' | 'Cancelled';
type Document = Stored<ApprovableTable>;

interface Definition<Table extends ApprovableTable, Item> {
  type: DocumentType;
  table: Table;
  api: ApprovableEndpoints & { move: Endpoint };
  list: List<Item, object>;
  numberOf: (document: Stored<Table> | Item) => string;
  /** What its approvers read in their list. It refuses a document that is not fit to submit. */
  summarise: (ctx: Context, document: Stored<Table>) => Promise<string>;
  approved: (ctx: Context, document: Stored<Table>) => Promise<void>;
  /** It gets the document as it was, after its status is stored. */
  cancelled: (ctx: Context, document: Stored<Table>) => Promise<void>;
  /** Before a document that has not been approved is deleted. */
  release?: (ctx: Context, document: Stored<Table>) => Promise<void>;
}

export interface Approvable<Table extends ApprovableTable, Item> {
  routes: Route[];
  subscription: Subscription;
  attachments: AttachmentOwner;
  submit: (ctx: Context, id: number) => Promise<void>;
  /** Runs a change to a document that is not yet approved. One that waits starts its approval again. */
  edit: (ctx: Context, id: number, change: (document: Stored<Table>) => Promise<unknown>) => Promise<void>;
  /** The same, for the removal of the lines that a selection names. */
  removeLines: <Line extends Row, Params>(
    ctx: Context,
    id: number,
    selected: [List<Line, Params>, Selection & Params],
    change: (document: Stored<Table>, ids: number[]) => Promise<unknown>,
  ) => Promise<BulkResult>;
  remove: (ctx: Context, rows: Item[]) => Promise<BulkResult>;
}

const EDITED = 'Edited';

/** The route of one of the supplier's contracts comes before the client contract's. */
async function routedContractOf(
  { db }: Context,
  type: DocumentType,
  { contract_id, supplier_id }: Document,
): Promise<number | null> {
  const found = await db
    .selectFrom('approval_routes as route')
    .innerJoin('supplier_contracts as own', 'own.id', 'route.supplier_contract_id')
    .select('own.id')
    .where((where) =>
      where.and({
        'route.contract_id': contract_id,
        document_type: type,
        active: true,
        is_superseded: false,
        supplier_id: supplier_id ?? 0,
      }),
    )
    .orderBy('own.id', 'desc')
    .executeTakeFirst();
  return found?.id ?? null;
}

async function editorsOf({ db }: Context, table: ApprovableTable, id: number): Promise<number[]> {
  const edits = await db
    .selectFrom('activity_logs')
    .select('actor_id')
    .where((where) => where.and({ work_item_type: table, work_item_id: id, action: EDITED }))
    .execute();
  return edits.flatMap(({ actor_id }) => actor_id ?? []);
}

/** What vouchers, credit notes and offsets share: submitting, deciding, withdrawing, editing, cancelling and deleting. */
export function defineApprovable<Table extends ApprovableTable, Item extends ListedDocument>(
  definition: Definition<Table, Item>,
): Approvable<Table, Item> {
  const { type, table, api, list, numberOf } = definition;
  const permission = api.move.access as Permission;
  const keyOf = (document_id: number): { document_type: DocumentType; document_id: number } => ({
    document_type: type,
    document_id,
  });
  const setStatus = async (ctx: Context, id: number, status: Status): Promise<Stored<Table>> =>
    (await updateRecord<ApprovableTable>(ctx, table, { id }, { status })) as Stored<Table>;

  async function submit(ctx: Context, stored: Stored<Table>, { isLogged = false } = {}): Promise<void> {
    const document = stored as Document;
    const { id, contract_id } = document;
    const waits = await submitForApproval(
      ctx,
      {
        ...keyOf(id),
        contract_id,
        supplier_contract_id: await routedContractOf(ctx, type, document),
        property_id: null,
        document_number: numberOf(stored),
        label: type.charAt(0) + type.slice(1).toLowerCase(),
        summary: await definition.summarise(ctx, stored),
        payee: (await requirePayee(ctx, document)).name,
        amount: document.total,
        author_ids: [document.created_by, ...(await editorsOf(ctx, table, id))],
      },
      { isLogged },
    );
    if (waits) return void (await setStatus(ctx, id, 'Pending Approval'));
    await logActivity(ctx, table, id, { action: 'Approved, as the contract has no route for it' });
    await definition.approved(ctx, await setStatus(ctx, id, 'Approved'));
  }

  const { move, route: moveRoute } = defineMoves<Table, Status, Item>(api.move as MoveEndpoint<Status>, {
    table,
    list,
    moves: approvalMoves,
    nameOf: numberOf,
    async apply(ctx, document, to) {
      if (to === 'Pending Approval') return submit(ctx, document, { isLogged: true });
      await withdrawApproval(ctx, keyOf(document.id));
      await setStatus(ctx, document.id, to);
      if (to === 'Cancelled') await definition.cancelled(ctx, document);
    },
  });

  async function edit(
    ctx: Context,
    id: number,
    change: (document: Stored<Table>) => Promise<unknown>,
  ): Promise<void> {
    authorize(ctx.actor, permission, await list.one(ctx, { id }));
    const before = await lockRecord(ctx, table, { id });
    const { status } = before as Document;
    if (!unapprovedStatuses.some((one) => one === status))
      refuse(`${numberOf(before)} is ${status}, so it can no longer be changed`);
    await change(before);
    await logActivity(ctx, table, id, { action: EDITED });
    if (status !== 'Pending Approval') return;
    await withdrawApproval(ctx, keyOf(id));
    await submit(ctx, await lockRecord(ctx, table, { id }));
  }

  const logList = defineList(api.approvalLog, ({ db }, { document_id }) => stepRows(db, keyOf(document_id)));

  return {
    submit: (ctx, id) => move(ctx, id, 'Pending Approval'),

    edit,

    async removeLines(ctx, id, [lines, selection], change) {
      await list.one(ctx, { id });
      return lines.bulk(ctx, selection, {
        async run(rows) {
          await edit(ctx, id, (document) =>
            change(
              document,
              rows.map((row) => row.id),
            ),
          );
          return { total: rows.length, skipped: [] };
        },
      });
    },

    remove: (ctx, rows) =>
      eachOrSkip(ctx, rows, numberOf, async ({ id }) => {
        const document = await lockRecord(ctx, table, { id });
        const { status } = document as Document;
        if (status !== 'Draft' && status !== 'Rejected')
          refuse(`It is ${status}. Only a Draft or a Rejected one can be deleted`);
        await definition.release?.(ctx, document);
        await deleteOrRefuse(ctx, table, [document], 'It');
      }),

    subscription: approvalDecided.subscribe(async (ctx, { document_type, document_id, decision }) => {
      if (document_type !== type) return;
      const document = await setStatus(ctx, document_id, decision);
      if (decision === 'Approved') await definition.approved(ctx, document);
    }),

    attachments: {
      table,
      changePermission: permission,
      logPermission: permission,
      find: (ctx, id) => list.one(ctx, { id }),
    },

    routes: [
      moveRoute,
      route(api.approvalRoute, async (ctx, { document_id }) => {
        const { time_zone } = await list.one(ctx, { id: document_id });
        return {
          next: (await pendingStepOf(ctx, keyOf(document_id))) ?? null,
          requests: await approvalRequestsOf(ctx, keyOf(document_id)),
          time_zone,
        };
      }),
      route(api.approvalLog, async (ctx, input) => {
        await list.one(ctx, { id: input.document_id });
        return logList.page(ctx, input);
      }),
      route(api.decide, async (ctx, { document_id: id, step_id, ...verdict }) => {
        await list.one(ctx, { id });
        await decideOn(ctx, keyOf(id), verdict, step_id);
        return { id };
      }),
    ],
  };
}
