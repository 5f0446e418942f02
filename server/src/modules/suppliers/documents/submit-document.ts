import {
  type DocumentSubmission,
  type Finding,
  incomingDocumentsApi,
  orderStatusesTaking,
} from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import {
  type Actor,
  atProperty,
  attachFiles,
  type Condition,
  type Context,
  given,
  lookUp,
  notFound,
  refuse,
  type Route,
  route,
  scope,
  type Stored,
} from '../../../platform';
import { dealingsOf } from '../dealings';
import { documentDetail } from './document-list';
import { matchDocument } from './match-document';
import { orderItemsOf, quantityLeft } from './order-items';
import type { MatchedDocument, Problem } from './stated-document';
import { lockSubmissions, storeDocument } from './store-document';

const ordersOf = (actor: Actor): Condition =>
  sql<boolean>`(issued_at is not null and ${scope(actor, 'incoming_documents:create', {
    contract: 'orders.contract_id',
    subtree: atProperty('orders.property_id'),
    supplier: 'orders.supplier_id',
  })})`;

async function requireOrder({ db, actor }: Context, id: number): Promise<Stored<'orders'>> {
  const order = await db
    .selectFrom('orders')
    .selectAll()
    .where('id', '=', id)
    .where(ordersOf(actor))
    .executeTakeFirst();
  return order ?? notFound('work order');
}

const LINE_FIELDS: Problem['field'][] = [
  'order_item_id',
  'unit_price',
  'part_location_id',
  'replacement_date',
];

function refuseProblem({ line, field, message }: Problem): never {
  if (field === 'document_number' || field === 'document_date') refuse(message, field);
  return refuse(message, LINE_FIELDS.includes(field) ? `lines.${line - 1}.${field}` : 'order_id');
}

async function matchSubmission(
  ctx: Context,
  order: Stored<'orders'>,
  input: Omit<DocumentSubmission, 'document_number'> & { document_number: string | null },
): Promise<{ document: MatchedDocument; findings: Finding[] }> {
  const dealings = await dealingsOf(ctx, order);
  const outcome = await matchDocument(ctx, dealings, {
    document_type: input.document_type,
    document_number: input.document_number ?? '',
    document_date: input.document_date ?? dealings.today,
    gst: input.gst ?? undefined,
    remark: input.remark ?? undefined,
    lines: input.lines.map(({ order_item_id, quantity, ...line }, at) => ({
      line: at + 1,
      wo_number: order.order_number,
      order_item_id,
      quantity,
      unit_price: line.unit_price ?? undefined,
      part_location_id: line.part_location_id ?? undefined,
      replacement_date: line.replacement_date ?? undefined,
    })),
  });
  if ('repeats' in outcome)
    refuse(
      `${input.document_type} ${input.document_number} was submitted before, and is ${outcome.repeats.status}`,
      'document_number',
    );
  return 'problems' in outcome ? refuseProblem(outcome.problems[0] as Problem) : outcome;
}

export const submissionRoutes: Route[] = [
  route(incomingDocumentsApi.orders, (ctx, input) => {
    const open = orderStatusesTaking(input.document_type);
    const orders = ctx.db
      .selectFrom('orders')
      .leftJoin('equipment', 'equipment.id', 'orders.equipment_id')
      .select(['orders.id', 'order_number as name', 'orders.contract_id'])
      .select(sql<string | null>`concat_ws(' · ', equipment_tag, left(orders.description, 80))`.as('detail'))
      .where(ordersOf(ctx.actor))
      .$if(input.id === undefined, (query) => query.where('order_status', 'in', open))
      .$if(input.id === undefined && input.document_type === 'DORJ', (query) =>
        query.where(
          sql<boolean>`exists (select from order_items where order_id = orders.id and job_id is null)`,
        ),
      );
    return lookUp(ctx, orders, input);
  }),

  route(incomingDocumentsApi.openLines, async (ctx, { order_id, document_type }) => {
    const items = await orderItemsOf(ctx, await requireOrder(ctx, order_id), given('orders.id', order_id));
    return {
      items: items
        .filter(({ job_id }) => document_type !== 'DORJ' || job_id === null)
        .map((item) => ({ ...item, quantity_left: quantityLeft(item, document_type) })),
    };
  }),

  route(incomingDocumentsApi.check, async (ctx, input) => {
    const { document, findings } = await matchSubmission(ctx, await requireOrder(ctx, input.order_id), input);
    return { ...document, findings };
  }),

  route(incomingDocumentsApi.create, async (ctx, { files, ...input }) => {
    const order = await requireOrder(ctx, input.order_id);
    await lockSubmissions(ctx, order.supplier_id);
    const { id } = await storeDocument(ctx, order, await matchSubmission(ctx, order, input), {
      submission_mode: 'Form',
      batch_id: null,
    });
    await attachFiles(
      ctx,
      { attachable_type: 'incoming_documents', attachable_id: id },
      files.map((file) => ({ file, type: null })),
    );
    return documentDetail(ctx, { id });
  }),
];
