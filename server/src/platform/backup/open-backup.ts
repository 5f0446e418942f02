import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { type Entry, open, type Options, type ZipFile } from 'yauzl';
import { StartupError } from '../config';
import { type Manifest, MANIFEST, manifestSchema } from './manifest';

export interface Backup {
  manifest: Manifest;
  /** It throws at its end if the content is damaged. */
  read: (name: string) => AsyncIterable<Buffer>;
  close: () => void;
}

async function entriesOf(path: string): Promise<[ZipFile, Map<string, Entry>]> {
  const zip = await promisify<string, Options, ZipFile>(open)(path, { autoClose: false });
  const entries = new Map<string, Entry>();
  await new Promise((resolve, reject) => {
    zip
      .on('entry', (entry: Entry) => entries.set(entry.fileName, entry))
      .on('end', resolve)
      .on('error', reject);
  });
  return [zip, entries];
}

export async function openBackup(path: string): Promise<Backup> {
  const [zip, entries] = await entriesOf(path).catch((error: Error) => {
    throw new StartupError(`${path} is not a whole backup: ${error.message}`);
  });

  async function* read(name: string): AsyncIterable<Buffer> {
    const entry = entries.get(name);
    if (!entry) throw new StartupError(`${path} is not a whole backup: it lacks ${name}`);
    let sum = 0;
    try {
      for await (const chunk of (await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(
        entry,
      )) as AsyncIterable<Buffer>) {
        sum = crc32(chunk, sum);
        yield chunk;
      }
    } catch {
      sum = -1;
    }
    if (sum !== entry.crc32) throw new StartupError(`${path} is damaged in ${name}`);
  }

  try {
    const { data } = manifestSchema.safeParse(JSON.parse(String(await buffer(read(MANIFEST)))));
    if (!data) throw new StartupError(`${path} was written by a newer Precinct, or is no backup`);
    return { manifest: data, read, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}
