import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl from 'yauzl';
import type { Entry, Options, ZipFile } from 'yauzl';
import { refuse } from '../errors';

export interface ZippedFile {
  path: string;
  content: Buffer;
}

interface ZipLimits {
  /** What a refusal calls the file. */
  noun: string;
  /** Of all that it holds, unpacked. */
  bytes: number;
  files: number;
  depth?: number;
}

const open = promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer);

function listEntries(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  return new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => {
      entries.push(entry);
      zip.readEntry();
    });
    zip.on('end', () => resolve(entries));
    zip.on('error', reject);
    zip.readEntry();
  });
}

function checkEntries(entries: Entry[], { noun, bytes, files, depth = Infinity }: ZipLimits): void {
  if (entries.length > files) refuse(`${noun} holds more than ${files} files`);
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > bytes)
    refuse(`${noun} is larger than ${bytes / 2 ** 20} MB when unpacked`);
  if (entries.some(({ fileName }) => fileName.split('/').length > depth + 1))
    refuse(`${noun} has folders more than ${depth} levels deep`);
  if (entries.some((entry) => entry.isEncrypted())) refuse(`${noun} is protected by a password`);
}

/**
 * The limits are checked on the sizes that it states, before anything is unpacked, and unpacking stops at the first byte
 * past a stated size. Any error other than a refusal means that the file is damaged.
 */
export async function readZip(bytes: Buffer, zipLimits: ZipLimits): Promise<ZippedFile[]> {
  const zip = await open(bytes, { lazyEntries: true, validateEntrySizes: true });
  // Folders and the notes that macOS adds are entries too.
  if (zip.entryCount > zipLimits.files * 4)
    refuse(`${zipLimits.noun} holds more than ${zipLimits.files} files`);
  const entries = (await listEntries(zip)).filter(
    ({ fileName }) => !fileName.endsWith('/') && !/(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$)/.test(fileName),
  );
  checkEntries(entries, zipLimits);
  const read = promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  const files: ZippedFile[] = [];
  for (const entry of entries) files.push({ path: entry.fileName, content: await buffer(await read(entry)) });
  return files;
}
