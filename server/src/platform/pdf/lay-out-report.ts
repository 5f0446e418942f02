import type { Content } from 'pdfmake/interfaces';
import { type Pdf, pdfOf, SOFT } from './pdf-of';

export interface Letterhead {
  heading: string;
  subheading: string | null;
  footer: string | null;
}

export interface Report {
  name: string;
  letterhead: Letterhead;
  pages: Content[];
  pageOrientation: 'portrait' | 'landscape';
}

/** Each of its pages under the letterhead, with the footer and page numbers. */
export function layOutReport({ name, letterhead, pages, pageOrientation }: Report): Promise<Pdf> {
  const { heading, subheading, footer } = letterhead;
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
