import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { refuse } from '../errors';

/** By its byte-order mark, or by the zero bytes that Latin letters and separators leave. */
function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = [...bytes.subarray(0, 400)];
  const zeros = (parity: number): number =>
    head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > head.length / 8 && zeros(0) < zeros(1) / 4) return 'utf-16le';
  return zeros(0) > head.length / 8 && zeros(1) < zeros(0) / 4 ? 'utf-16be' : undefined;
}

/** A text file's content, whichever way Windows or a spreadsheet saved it. */
export function decodeText(bytes: Buffer): { text: string; isGuess: boolean } {
  const start = bytes.toString('latin1', 0, 4);
  if (start === 'PK\x03\x04' || start === '\xd0\xcf\x11\xe0') {
    refuse('This is a workbook with a .csv name. In Excel, choose Save As, then CSV UTF-8');
  }
  const encoding = utf16Order(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  if (encoding === 'windows-1252' && start.startsWith('\xef\xbb\xbf')) {
    refuse('The file mixes UTF-8 with another encoding. Save it again as CSV UTF-8');
  }
  // Old Windows programs end a text file with Ctrl-Z.
  const text = iconv.decode(bytes, encoding).replaceAll('\x1a', '');
  if (text.includes('\0')) refuse('This is not a text file. Save it as CSV');
  return { text: text.toWellFormed(), isGuess: encoding === 'windows-1252' };
}
