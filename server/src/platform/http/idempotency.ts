import { createHash } from 'node:crypto';
import type { Endpoint } from '@precinct/shared-api';
import { DAY, later } from '../auth/tokens';
import type { Context } from '../context';
import { refuse } from '../errors';

declare module '../db/tables' {
  interface Tables {
    idempotency_keys: {
      user_id: number;
      key: string;
      request_hash: string;
      answer: string | null;
      expires_at: string;
    };
  }
}

async function fingerprint({ method, path }: Endpoint, input: unknown): Promise<string> {
  const files: File[] = [];
  const text = JSON.stringify([method, path, input], (_key, value: unknown) => {
    if (!(value instanceof File)) return value;
    files.push(value);
    return [value.name, value.size];
  });
  const hash = createHash('sha256').update(text);
  for (const file of files) hash.update(Buffer.from(await file.arrayBuffer()));
  return hash.digest('base64url');
}

/**
 * Does the work once per key, and gives a repeat the first answer. The key is stored in the work's transaction:
 * a parallel repeat waits for it, and a failure frees it.
 */
export async function onceByKey(
  { db, actor, now, services }: Context,
  { key, endpoint, input }: { key: string; endpoint: Endpoint; input: unknown },
  work: () => Promise<unknown>,
): Promise<unknown> {
  if (key.length > 200) refuse('An Idempotency-Key may have at most 200 characters');
  // Signed, because the input may hold a password, which a plain hash would leave open to guessing.
  const request_hash = services.secrets.sign(`request ${await fingerprint(endpoint, input)}`);
  const stored = await db
    .insertInto('idempotency_keys')
    .values({ user_id: actor.id, key, request_hash, expires_at: later(now, DAY) })
    .onConflict((conflict) => conflict.columns(['user_id', 'key']).doUpdateSet({ key }))
    .returningAll()
    .executeTakeFirstOrThrow();
  if (stored.request_hash !== request_hash) {
    refuse('This was already saved with other details. Reload to see what was saved');
  }
  if (stored.answer !== null) return JSON.parse(stored.answer);

  const answer = await work();
  await db
    .updateTable('idempotency_keys')
    .set({ answer: JSON.stringify(answer) })
    .where('user_id', '=', actor.id)
    .where('key', '=', key)
    .execute();
  return answer;
}
