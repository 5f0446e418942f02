import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import type ssh2 from 'ssh2';
import type { Client, FileEntryWithStats, SFTPWrapper, Stats } from 'ssh2';
import { MINUTE } from '../../../platform';

const SIGN_IN_MS = 15_000;
const VISIT_MS = 4 * MINUTE;
const NO_SUCH_FILE = 2;

export interface SftpServer {
  host: string;
  port: number;
  username: string;
  host_key: string;
  password?: string;
  privateKey?: string;
}

export interface RemoteFile {
  name: string;
  size: number;
  /** In milliseconds, by the server's clock. */
  modified: number;
}

export interface Sftp {
  /** A folder's plain files, or nothing if there is no such folder. */
  list: (folder: string) => Promise<RemoteFile[] | undefined>;
  /** Nothing if the file is no longer the one that was listed. */
  download: (path: string, listed: RemoteFile) => Promise<Buffer | undefined>;
}

const library = async (): Promise<typeof ssh2> => (await import('ssh2')).default;

export async function isPrivateKey(text: string): Promise<boolean> {
  const key = (await library()).utils.parseKey(text);
  return !(key instanceof Error) && key.isPrivateKey();
}

const fingerprintOf = (key: Buffer): string =>
  `SHA256:${createHash('sha256').update(key).digest('base64').replace(/=+$/, '')}`;

function operations(sftp: SFTPWrapper): Sftp {
  const readdir = promisify<string, FileEntryWithStats[]>(sftp.readdir.bind(sftp));
  const stat = promisify<string, Stats>(sftp.stat.bind(sftp));
  const missingAsNothing = (error: unknown): undefined => {
    if ((error as { code?: number }).code !== NO_SUCH_FILE) throw error;
    return undefined;
  };

  async function download(path: string, { size, modified }: RemoteFile): Promise<Buffer | undefined> {
    const chunks: Buffer[] = [];
    // One byte more than was listed shows that it grew, and no more than that is ever read.
    for await (const chunk of sftp.createReadStream(path, { start: 0, end: size }))
      chunks.push(chunk as Buffer);
    const [content, after] = [Buffer.concat(chunks), await stat(path)];
    return content.length === size && after.size === size && after.mtime * 1000 === modified
      ? content
      : undefined;
  }

  return {
    list: async (folder) =>
      (await readdir(folder).catch(missingAsNothing))
        ?.filter(({ attrs }) => attrs.isFile())
        .map(({ filename, attrs }) => ({ name: filename, size: attrs.size, modified: attrs.mtime * 1000 })),
    download: (path, listed) => download(path, listed).catch(missingAsNothing),
  };
}

/** Signs in only to a server that shows the saved host key, and gives up on one that stalls. */
export async function visit<Result>(
  { host_key, ...server }: SftpServer,
  work: (sftp: Sftp) => Promise<Result>,
): Promise<Result> {
  const client: Client = new (await library()).Client();
  let shown = host_key;
  let deadline: NodeJS.Timeout | undefined;
  const failure = new Promise<never>((_resolve, reject) => {
    deadline = setTimeout(() => reject(new Error('The server took too long')), VISIT_MS);
    client.on('close', () => reject(new Error('The server closed the connection')));
    client.on('error', (error) =>
      reject(
        shown === host_key
          ? error
          : new Error(
              `The server's host key is ${shown}, which is not the one that is saved. Nothing was sent to it`,
            ),
      ),
    );
  });
  const ready = new Promise<void>((resolve) => client.on('ready', resolve));
  try {
    client.connect({
      ...server,
      readyTimeout: SIGN_IN_MS,
      keepaliveInterval: 10_000,
      hostVerifier: (key: Buffer) => (shown = fingerprintOf(key)) === host_key,
    });
    const done = ready
      .then(promisify<SFTPWrapper>(client.sftp.bind(client)))
      .then((sftp) => work(operations(sftp)));
    return await Promise.race([done, failure]);
  } finally {
    clearTimeout(deadline);
    failure.catch(() => undefined);
    client.destroy();
  }
}
