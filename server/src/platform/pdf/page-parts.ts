import type { Content, ContentTable } from 'pdfmake/interfaces';
import QRCode from 'qrcode';
import { RULED, SOFT } from './pdf-of';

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
    layout: RULED,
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
