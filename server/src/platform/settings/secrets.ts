import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Config, StartupError } from '../config';
import type { Db } from '../db/tables';

const CIPHER = 'aes-256-gcm';
const KEY_CHECK = 'secrets.key_check';

export interface Secrets {
  encrypt: (text: string) => string;
  decrypt: (sealed: string) => string;
  sign: (text: string) => string;
}

function secretsFrom(masterKey: string): Secrets {
  const keyFor = (purpose: string): Buffer =>
    Buffer.from(hkdfSync('sha256', masterKey, 'precinct', purpose, 32));
  const [cipherKey, signingKey] = [keyFor('encrypt'), keyFor('sign')];
  return {
    encrypt(text) {
      const nonce = randomBytes(12);
      const cipher = createCipheriv(CIPHER, cipherKey, nonce);
      const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
      return `v1.${Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url')}`;
    },
    decrypt(sealed) {
      const bytes = Buffer.from(sealed.slice('v1.'.length), 'base64url');
      const decipher = createDecipheriv(CIPHER, cipherKey, bytes.subarray(0, 12)).setAuthTag(
        bytes.subarray(12, 28),
      );
      return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString('utf8');
    },
    sign: (text) => createHmac('sha256', signingKey).update(text).digest('base64url'),
  };
}

export const KEY_FILE = 'secret.key';

export function keyFromFile(dataDir: string): string {
  const file = join(dataDir, KEY_FILE);
  mkdirSync(dataDir, { recursive: true });
  if (!existsSync(file)) {
    // Made aside, so that a crash or a full disk never leaves an empty key for the next start to use.
    writeFileSync(`${file}.new`, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  return readFileSync(file, 'utf8').trim();
}

const ANOTHER_KEY =
  'The secrets in this database were encrypted with another key. Set SECRET_KEY to it, or put its secret.key in DATA_DIR';

/** The key is kept outside the database. A wrong one stops the start, instead of failing at some later sign-in. */
export async function loadSecrets({ secretKey, dataDir }: Config, db: Db): Promise<Secrets> {
  const check = db.selectFrom('settings').select('value').where('name', '=', KEY_CHECK);
  // A key that is made now cannot be this database's, and would be taken for it later.
  if (!secretKey && !existsSync(join(dataDir, KEY_FILE)) && (await check.executeTakeFirst()))
    throw new StartupError(ANOTHER_KEY);

  const secrets = secretsFrom(secretKey ?? keyFromFile(dataDir));
  const value = secrets.sign(KEY_CHECK);
  await db
    .insertInto('settings')
    .values({ name: KEY_CHECK, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if ((await check.executeTakeFirstOrThrow()).value !== value) throw new StartupError(ANOTHER_KEY);
  return secrets;
}
