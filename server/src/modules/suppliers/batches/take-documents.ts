import { sumMoney } from '@precinct/shared-api';
import { attachReceived, groupBy, type Stored, type SystemContext } from '../../../platform';
import type { Dealings } from '../dealings';
import type { StoredDocument } from '../documents/document-findings';
import { matchDocument } from '../documents/match-document';
import type { MatchedLine } from '../documents/stated-document';
import { storeDocument } from '../documents/store-document';
import { noTakings, type ReadBatch, type ReadDocument, type Takings } from './read-batch';

function addTotals(takings: Takings, { gst, total_price }: { gst: string; total_price: string }): void {
  takings.gst = sumMoney([takings.gst, gst]);
  takings.total_price = sumMoney([takings.total_price, total_price]);
}

function noteErrors(takings: Takings, read: ReadDocument, problems: ReadDocument['problems']): void {
  // An e-invoice names its order once, so that would be said of every line.
  const told = read.printed ? groupBy(problems, ({ message }) => message).map(([first]) => first) : problems;
  takings.errors.push(...told.map((problem) => ({ ...problem, document_number: read.number })));
  for (const entry of read.entries)
    takings.entries.push({
      ...entry,
      status: problems.some(({ line }) => line === entry.line) ? 'Error' : 'Held back',
    });
  const sum = (key: 'gst' | 'total_price'): string =>
    sumMoney(read.entries.map((entry) => entry[key] ?? '0'));
  addTotals(takings, read.printed ?? { gst: sum('gst'), total_price: sum('total_price') });
}

function noteTaken(takings: Takings, read: ReadDocument, stored: StoredDocument, lines: MatchedLine[]): void {
  const { document_number, findings } = stored;
  for (const [at, entry] of read.entries.entries()) {
    const { order_id, description, unit_price, gst, total_price, replacement_date } = lines[
      at
    ] as MatchedLine;
    const own = findings.filter(({ line_number }) => (line_number ?? 1) === at + 1);
    takings.findings.push(...own.map((finding) => ({ ...finding, document_number, line: entry.line })));
    takings.entries.push({
      ...entry,
      order_id,
      unit_price,
      gst,
      total_price,
      replacement_date,
      sor_description: description,
      status: 'Taken',
      incoming_document_id: stored.id,
      findings: own.map(({ kind, message }) => `${kind}: ${message}`).join('. ') || null,
    });
  }
  takings.taken_count += 1;
  addTotals(takings, stored);
}

/** Each document is taken whole or not at all, whatever becomes of the others. */
export async function takeDocuments(
  ctx: SystemContext,
  dealings: Dealings,
  batch: Stored<'batches'>,
  { documents, notices, doubts, columnOf }: ReadBatch,
): Promise<Takings> {
  const takings = noTakings(notices, doubts);
  for (const [done, read] of documents.entries()) {
    await ctx.progress?.({ step: 'Checking documents', done, total: documents.length });
    const outcome = read.stated && (await matchDocument(ctx, dealings, read.stated));
    const unmatched = outcome && 'problems' in outcome ? outcome.problems : [];
    const problems = [
      ...read.problems,
      ...unmatched.map(({ field, ...problem }) => ({ ...problem, column_name: field && columnOf(field) })),
    ];
    if (!outcome || 'problems' in outcome || problems.length > 0) {
      noteErrors(takings, read, problems);
    } else if ('repeats' in outcome) {
      takings.entries.push(
        ...read.entries.map((entry) => ({
          ...entry,
          status: 'Repeated' as const,
          incoming_document_id: outcome.repeats.id,
        })),
      );
      takings.repeated_count += 1;
    } else {
      const stored = await storeDocument(ctx, dealings, outcome, {
        submission_mode: batch.submission_mode,
        batch_id: batch.id,
      });
      for (const { name, content } of read.files ?? [])
        await attachReceived(
          ctx,
          { attachable_type: 'incoming_documents', attachable_id: stored.id },
          name,
          content,
        );
      noteTaken(takings, read, stored, outcome.document.lines);
    }
  }
  return takings;
}
