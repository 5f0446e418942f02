import { createHash } from 'node:crypto';
import {
  addDecimals,
  compareDecimals,
  formatDate,
  formatMoney,
  limits,
  subtractMoney,
  sumMoney,
} from '@precinct/shared-api';
import type { Finding } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import { ApiError, refuse, type Stored, type SystemContext } from '../../../platform';
import { bookedAs, withPrintedGst } from '../../finance';
import { type Dealings, gstOn } from '../dealings';
import { findingsOn } from './document-findings';
import { candidatesFor, type Match, matchLine } from './match-lines';
import { whyOrderIsShut } from './order-items';
import type { MatchedDocument, Problem, StatedDocument, StatedLine } from './stated-document';

export type Outcome =
  | { problems: Problem[] }
  | { repeats: Stored<'incoming_documents'> }
  | { document: MatchedDocument; findings: Finding[] };

/** Runs a check that refuses, and keeps its refusal as a problem of the line. */
async function noting<Result>(
  problems: Problem[],
  line: number,
  check: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const [field = null] = Object.keys(error.fields ?? {}) as Problem['field'][];
    problems.push({ line, field, message: error.message });
    return undefined;
  }
}

function statedGst({ gst, total_price }: StatedLine, net: string): string | undefined {
  if (total_price === undefined) return gst;
  const rest = subtractMoney(total_price, net);
  if (compareDecimals(rest, '0') < 0 || compareDecimals(gst ?? rest, rest) !== 0)
    refuse(
      `The total is ${formatMoney(total_price)}, but the line works out at ${formatMoney(net)} before GST${gst ? ` of ${formatMoney(gst)}` : ''}`,
      'total_price',
    );
  return rest;
}

/** The GST that the document states is kept. A small difference is spread over its lines, and a large one is a finding. */
async function withGst(
  ctx: SystemContext,
  dealings: Dealings,
  stated: StatedDocument,
  matches: (Match & { gst?: string })[],
): Promise<Pick<MatchedDocument, 'lines' | 'net_amount' | 'gst' | 'total_price'>> {
  const amounts = matches.map(({ net_amount }) => net_amount);
  const ours = await gstOn(ctx, dealings, stated.document_date, amounts);
  const taxes =
    stated.gst === undefined
      ? matches.map(({ gst }, at) => gst ?? ours.taxes[at] ?? '0.00')
      : ((await noting([], 0, () =>
          withPrintedGst(ours.lines, ours.taxes, stated.gst ?? null, dealings.tax_tolerance),
        )) ?? ours.taxes);
  const lines = matches.map(({ item: _item, ...line }, at) => {
    const gst = taxes[at] ?? '0.00';
    return { ...line, line_number: at + 1, gst, total_price: sumMoney([line.net_amount, gst]) };
  });
  const [net_amount, gst] = [sumMoney(amounts), sumMoney(stated.gst === undefined ? taxes : [stated.gst])];
  return { lines, net_amount, gst, total_price: sumMoney([net_amount, gst]) };
}

function shared<Value>(values: Value[]): Value | null {
  return new Set(values).size === 1 ? (values[0] ?? null) : null;
}

/** Which of an order's like lines it takes depends on what came before, so that is left out. */
function contentHash(date: string, matches: Match[]): string {
  const lines = matches.map(({ order_id, sor_item_id, quantity, net_amount }) =>
    [order_id, sor_item_id, addDecimals(quantity, '0'), sumMoney([net_amount])].join(' '),
  );
  return createHash('sha256')
    .update([date, ...lines.sort()].join('\n'))
    .digest('hex');
}

function liveTwin(
  { db }: SystemContext,
  supplierId: number,
  stated: StatedDocument,
): Promise<Stored<'incoming_documents'> | undefined> {
  return db
    .selectFrom('incoming_documents')
    .selectAll()
    .where('supplier_id', '=', supplierId)
    .where('document_type', '=', stated.document_type)
    .where('number_key', '=', sql<string>`lower(replace(${stated.document_number}::words, ' ', ''))`)
    .where('status', '!=', 'Rejected')
    .executeTakeFirst();
}

async function checkHeading(
  ctx: SystemContext,
  dealings: Dealings,
  stated: StatedDocument,
  matches: Match[],
): Promise<void> {
  const { document_type: type, document_number: number, document_date: date } = stated;
  if (type === 'Invoice' && (await bookedAs(ctx, dealings.supplier_id, number)))
    refuse(`Invoice ${number} is already booked`, 'document_number');
  if (date > dealings.today) refuse('A document cannot be dated in the future', 'document_date');
  if (type === 'DORJ' && shared(matches.map(({ order_id }) => order_id)) === null)
    refuse('A DORJ is for one order', 'wo_number');
  for (const { item } of matches) {
    const reason = whyOrderIsShut(item, type);
    if (reason) refuse(reason, 'wo_number');
    if (date < item.order_issue_date)
      refuse(
        `It is dated before ${item.order_number}, which is of ${formatDate(item.order_issue_date)}`,
        'document_date',
      );
  }
}

/** Matches a document to its orders and prices it, and says whether it is new, a repeat or wrong. It saves nothing. */
export async function matchDocument(
  ctx: SystemContext,
  dealings: Dealings,
  stated: StatedDocument,
): Promise<Outcome> {
  const { document_type, document_number, document_date } = stated;
  const firstLine = stated.lines[0]?.line ?? 1;
  if (stated.lines.length > limits.documentLines)
    return {
      problems: [
        { line: firstLine, field: null, message: `A document has at most ${limits.documentLines} lines` },
      ],
    };

  const problems: Problem[] = [];
  const candidates = await candidatesFor(ctx, dealings, stated);
  const matches: (Match & { gst?: string })[] = [];
  for (const line of stated.lines) {
    await noting(problems, line.line, () => {
      const match = matchLine(candidates, stated, line, matches);
      matches.push({ ...match, gst: statedGst(line, match.net_amount) });
    });
  }
  if (problems.length > 0) return { problems };

  const content_hash = contentHash(document_date, matches);
  const twin = await liveTwin(ctx, dealings.supplier_id, stated);
  if (twin?.content_hash === content_hash) return { repeats: twin };
  const priced = await noting(problems, firstLine, async () => {
    if (twin)
      refuse(
        `${document_type} ${document_number} was submitted before with other content, and is ${twin.status}`,
        'document_number',
      );
    await checkHeading(ctx, dealings, stated, matches);
    return withGst(ctx, dealings, stated, matches);
  });
  if (!priced) return { problems };

  const document = {
    document_type,
    document_number,
    document_date,
    content_hash,
    ...priced,
    remark: stated.remark ?? null,
    property_id: shared(matches.map(({ item }) => item.property_id)),
    equipment_id: shared(matches.map(({ item }) => item.equipment_id)),
  };
  return { document, findings: await findingsOn(ctx, dealings, document, candidates.items) };
}
