import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import type { Download } from '../http/route';

export type Pdf = Download & { body: Buffer };

export const SOFT = '#5c6672';
const RULE = '#d5dae0';

/** A table names its layout, so that a page is plain data and can be sent to another thread. */
export const RULED = 'ruled';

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
): Promise<Pdf> {
  const { default: pdfmake } = await import('pdfmake');
  const [normal, bold] = [fontOf(false), fontOf(true)];
  pdfmake.setFonts({ Noto: { normal, bold, italics: normal, bolditalics: bold } });
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((path) => path === normal || path === bold);
  pdfmake.addTableLayouts({
    [RULED]: { vLineWidth: () => 0, hLineWidth: () => 0.5, hLineColor: () => RULE },
  });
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
