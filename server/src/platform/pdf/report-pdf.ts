import { once } from 'node:events';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Content } from 'pdfmake/interfaces';
import { layOutReport, type Letterhead, type Report } from './lay-out-report';
import type { Pdf } from './pdf-of';

/** Pieces of text. More take over half a second to lay out, which is worth the start of a thread. */
const LONG = 600;

/** It lies beside this code, in the source and in the package alike. */
const THREAD = join(__dirname, `report-thread${extname(__filename)}`);

/** One thread at a time, so that long reports take one core and the memory of one. */
let lastTurn: Promise<void> = Promise.resolve();

function piecesIn(content: unknown): number {
  if (typeof content === 'string') return 1;
  if (typeof content !== 'object' || content === null) return 0;
  if ('text' in content) return piecesIn(content.text);
  return Object.values(content).reduce<number>((sum, part) => sum + piecesIn(part), 0);
}

async function onThread(report: Report): Promise<Pdf> {
  const execArgv = THREAD.endsWith('.ts') ? ['--require', 'tsx/cjs'] : [];
  const thread = new Worker(THREAD, { workerData: report, execArgv });
  try {
    const [pdf] = (await once(thread, 'message')) as [Pdf];
    return { ...pdf, body: Buffer.from(pdf.body) };
  } finally {
    await thread.terminate();
  }
}

/** A long report is laid out on another thread, so that other calls are answered meanwhile. */
export function reportPdf(
  name: string,
  letterhead: Letterhead,
  pages: Content[],
  pageOrientation: Report['pageOrientation'] = 'portrait',
): Promise<Pdf> {
  const report = { name, letterhead, pages, pageOrientation };
  if (piecesIn(pages) <= LONG) return layOutReport(report);
  const turn = lastTurn.then(() => onThread(report));
  lastTurn = Promise.allSettled([turn]).then(() => undefined);
  return turn;
}
