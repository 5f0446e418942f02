import { clear, createStore, del, get, getMany, keys, set, type UseStore } from 'idb-keyval';

// Each opens its database when it is first used.
const copies = createStore('precinct-copies', 'copies');
const outbox = createStore('precinct-outbox', 'outbox');

/** What a page that works offline keeps in this browser for one user. */
export interface DeviceStore<Copy, Work> {
  /** The server's data. It is erased when the user signs out. */
  readCopy: () => Promise<Copy | undefined>;
  writeCopy: (copy: Copy) => Promise<void>;
  /** What the server has not taken yet. It outlasts a sign-out, which warns of it. */
  readWork: () => Promise<Work[]>;
  writeWork: (key: string, work: Work) => Promise<void>;
  removeWork: (key: string) => Promise<void>;
}

const keysFrom = async (store: UseStore, prefix: string): Promise<string[]> =>
  (await keys<string>(store)).filter((key) => key.startsWith(prefix));

export function deviceStore<Copy, Work>(userId: number, name: string): DeviceStore<Copy, Work> {
  const prefix = `${userId}/${name}/`;
  return {
    readCopy: () => get<Copy>(prefix, copies),
    writeCopy: (copy) => set(prefix, copy, copies),
    readWork: async () =>
      (await getMany<Work | undefined>(await keysFrom(outbox, prefix), outbox)).filter(
        (work) => work !== undefined,
      ),
    writeWork: (key, work) => set(prefix + key, work, outbox),
    removeWork: (key) => del(prefix + key, outbox),
  };
}

/** A browser that has no such storage has nothing in it. */
async function ifStored<Result>(read: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await read();
  } catch {
    return undefined;
  }
}

export const countUnsent = async (userId: number): Promise<number> =>
  (await ifStored(() => keysFrom(outbox, `${userId}/`)))?.length ?? 0;

export const eraseCopies = (): Promise<void> => ifStored(() => clear(copies));
