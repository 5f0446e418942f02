import type { Content, ContentTable, TDocumentDefinitions } from 'pdfmake/interfaces';
import QRCode from 'qrcode';
import type { Download } from '../http/route';

export const SOFT = '#5c6672';
const RULE = '#d5dae0';

/** Noto Sans SC has the Latin letters too, so one font prints English and Chinese names alike. */
function fontFile(weight: string): string {
  return require.resolve(`@expo-google-fonts/noto-sans-sc/${weight}/NotoSansSC_${weight}.ttf`);
}

export const fontOf = (isBold: boolean): string => fontFile(isBold ? '600SemiBold' : '400Regular');

/**
 * Users' words reach a document only as text. It may load nothing but its fonts. pdfmake lays a whole definition out
 * in one go, so a long document that needs no layout is left to `draw`, which can pause between its pages.
 */
export async function pdfOf(
  name: string,
  definition: TDocumentDefinitions,
  draw?: (document: PDFKit.PDFDocument) => Promise<void>,
): Promise<Download & { body: Buffer }> {
  const { default: pdfmake } = await import('pdfmake');
  const [normal, bold] = [fontOf(false), fontOf(true)];
  pdfmake.setFonts({ Noto: { normal, bold, italics: normal, bolditalics: bold } });
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((path) => path === normal || path === bold);
  const document = pdfmake.createPdf({
    pageSize: 'A4',
    info: { title: name, creator: 'Precinct' },
    ...definition,
    defaultStyle: { font: 'Noto', fontSize: 9, ...definition.defaultStyle },
  });
  if (draw) await draw(await document.getStream());
  return {
    name: `${name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_')}.pdf`,
    contentType: 'application/pdf',
    body: await document.getBuffer(),
  };
}

export interface Letterhead {
  heading: string;
  subheading: string | null;
  footer: string | null;
}

/** A report: each of its pages under the letterhead, with the footer and page numbers. */
export function reportPdf(
  name: string,
  { heading, subheading, footer }: Letterhead,
  pages: Content[],
  pageOrientation: 'portrait' | 'landscape' = 'portrait',
): ReturnType<typeof pdfOf> {
  const top = (isFirst: boolean): Content => ({
    stack: [
      { text: heading, fontSize: 13, bold: true },
      { text: subheading ?? '', color: SOFT },
    ],
    margin: [0, 0, 0, 14],
    pageBreak: isFirst ? undefined : 'before',
  });
  return pdfOf(name, {
    pageOrientation,
    pageMargins: [40, 40, 40, 56],
    content: pages.flatMap((page, at) => [top(at === 0), page]),
    footer: (page, count) => ({
      columns: [{ text: footer ?? '' }, { text: `Page ${page} of ${count}`, alignment: 'right', width: 90 }],
      margin: [40, 14, 40, 0],
      color: SOFT,
      fontSize: 8,
    }),
  });
}

export function titleOf(text: string): Content {
  return { text, fontSize: 16, bold: true, margin: [0, 0, 0, 8] };
}

export function sectionTitle(text: string): Content {
  return { text, bold: true, fontSize: 10, margin: [0, 14, 0, 4] };
}

/** Labels beside their values. An empty one is left out. */
export function factsTable(facts: [label: string, value: string | null | undefined][]): Content {
  const body = facts.flatMap(([label, text]) => (text ? [[{ text: label, color: SOFT }, { text }]] : []));
  return body.length > 0 ? { layout: 'noBorders', table: { widths: [110, 300], body } } : '';
}

interface PrintedColumn {
  label: string;
  width: number;
  isFigure?: boolean;
}

export function linesTable(columns: PrintedColumn[], rows: (string | null)[][]): ContentTable {
  const cells = (texts: (string | null)[], bold: boolean): Content[] =>
    columns.map(({ isFigure }, at) => ({
      text: texts[at] ?? '',
      bold,
      alignment: isFigure ? 'right' : 'left',
    }));
  return {
    layout: { vLineWidth: () => 0, hLineWidth: () => 0.5, hLineColor: () => RULE },
    table: {
      headerRows: 1,
      widths: columns.map(({ width }) => width),
      body: [
        cells(
          columns.map(({ label }) => label),
          true,
        ),
        ...rows.map((row) => cells(row, false)),
      ],
    },
  };
}

/** As one path, which keeps a sheet of labels small and sharp. */
export function qrPath(text: string): { size: number; path: string } {
  const { size, data } = QRCode.create(text, { errorCorrectionLevel: 'M' }).modules;
  const rows = Array.from({ length: size }, (_, y) =>
    [
      ...data
        .subarray(y * size, (y + 1) * size)
        .join('')
        .matchAll(/1+/g),
    ]
      .map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`)
      .join(''),
  );
  return { size, path: rows.join('') };
}

export function qrCode(text: string, width: number): Content {
  const { size, path } = qrPath(text);
  return {
    svg: `<svg viewBox="0 0 ${size} ${size}" width="${size}" height="${size}"><path d="${path}"/></svg>`,
    width,
  };
}
