import type { Config } from '../config';
import { diskFileStore, type FileStore } from './file-store';

/** The S3 client is large, so it is loaded only where it is used. */
export async function openFileStore({ s3, dataDir }: Config): Promise<FileStore> {
  return s3 ? (await import('./s3-file-store')).s3FileStore(s3) : diskFileStore(dataDir);
}
