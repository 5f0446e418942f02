import { join } from 'node:path';
import { openPrecinct } from '../open-precinct';
import { keyFromFile } from '../platform/settings/secrets';
import { TestApi } from './use-precinct';

/** Only PostgreSQL can have two servers. */
export const onPostgres = process.env.TEST_DATABASE_URL ? describe : describe.skip;

/** A second server on the first one's database and clock. With a bucket, the two share no data folder. */
export function useReplica(first: TestApi) {
  const replica = Object.assign(new TestApi(), { clock: first.clock });
  beforeAll(async () => {
    const { config } = first.precinct.newContext().services;
    const dataDir = config.s3 ? join(config.dataDir, 'replica') : config.dataDir;
    replica.precinct = await openPrecinct(
      { ...config, dataDir, secretKey: keyFromFile(config.dataDir) },
      () => first.clock.now,
    );
    replica.ids = first.ids;
  });
  afterAll(() => replica.precinct?.close());
  return replica;
}
