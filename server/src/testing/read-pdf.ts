import { extractText } from 'unpdf';

export const pagesOf = (pdf: Buffer) => pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length;

export async function textOfPdf(pdf: Buffer) {
  return (await extractText(new Uint8Array(pdf), { mergePages: true })).text;
}
