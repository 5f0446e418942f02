import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';

/** Files never change: new content gets a new key. */
export interface FileStore {
  /** Resolves when the content is safely stored. Only a restore gives the key. */
  put: (content: Uint8Array, key?: string) => Promise<string>;
  read: (key: string) => Promise<Readable>;
  remove: (key: string) => Promise<void>;
  keysOlderThan: (time: Date) => AsyncIterable<string[]>;
}

export function diskFileStore(dataDir: string): FileStore {
  const root = join(dataDir, 'files');
  const pathOf = (key: string): string => join(root, key.slice(0, 2), key);
  return {
    async put(content, key = randomUUID()) {
      await mkdir(dirname(pathOf(key)), { recursive: true });
      await writeFile(pathOf(key), content, { flush: true }).catch(async (error: unknown) => {
        // On a full disk, the part that was written holds the last of the room.
        await rm(pathOf(key), { force: true });
        throw error;
      });
      return key;
    },
    read: async (key) => (await open(pathOf(key))).createReadStream(),
    remove: (key) => rm(pathOf(key), { force: true }),
    async *keysOlderThan(time) {
      await mkdir(root, { recursive: true });
      for (const folder of await readdir(root)) {
        const keys: string[] = [];
        for (const key of await readdir(join(root, folder)))
          if ((await stat(pathOf(key))).mtime < time) keys.push(key);
        yield keys;
      }
    },
  };
}
