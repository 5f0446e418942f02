import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadBucketCommand,
  paginateListObjectsV2,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { type Config, StartupError } from '../config';
import type { FileStore } from './file-store';
import { OutageError } from '../outage';

/** The sweep deletes what it finds here and the database does not know, so nothing else may use it. */
const FOLDER = 'files/';

type S3Error = Error & { $metadata?: { httpStatusCode?: number } };

/** After the client's own retries. No status means no answer. */
function asOutage(error: S3Error): never {
  const status = error.$metadata?.httpStatusCode ?? 503;
  throw status < 500 ? error : new OutageError(status === 507 ? 'disk' : 'file store', error);
}

/** Credentials come from where the AWS SDK looks: `AWS_ACCESS_KEY_ID` and its secret, or the machine's role. */
export async function s3FileStore({
  bucket: Bucket,
  endpoint,
  region,
}: NonNullable<Config['s3']>): Promise<FileStore> {
  // On Node 20 the SDK would write a notice about its later versions into the JSON log.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const client = new S3Client({
    region,
    endpoint,
    forcePathStyle: endpoint !== undefined,
    // Not every compatible store takes the checksums that are otherwise added.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 60_000 },
  });
  await client.send(new HeadBucketCommand({ Bucket })).catch((error: S3Error) => {
    const status = error.$metadata?.httpStatusCode;
    throw new StartupError(
      `Cannot use the bucket ${Bucket}: ${status ? `the store answered ${status}` : error.message}`,
    );
  });
  return {
    async put(Body, key = randomUUID()) {
      await client.send(new PutObjectCommand({ Bucket, Key: FOLDER + key, Body })).catch(asOutage);
      return key;
    },
    read: async (key) =>
      (await client.send(new GetObjectCommand({ Bucket, Key: FOLDER + key })).catch(asOutage))
        .Body as Readable,
    remove: async (key) => void (await client.send(new DeleteObjectCommand({ Bucket, Key: FOLDER + key }))),
    async *keysOlderThan(time) {
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket, Prefix: FOLDER }))
        yield Contents.flatMap(({ Key, LastModified }) =>
          Key && LastModified && LastModified < time ? Key.slice(FOLDER.length) : [],
        );
    },
  };
}
