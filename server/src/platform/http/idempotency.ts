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

function fingerprint({ method, path }: Endpoint, input: unknown): string {
  const text = JSON.stringify([method, path, input], (_key, value: unknown) =>
    value instanceof File ? [value.name, value.size] : value,
  );
  return createHash('sha256').update(text).digest('base64url');
}

/**
 * Does the work once per key, and gives a repeat the first answer. The key is stored in the work's transaction:
 * a parallel repeat waits for it, and a failure frees it.
 */
export async function onceByKey(
  { db, actor, now }: Context,
  { key, endpoint, input }: { key: string; endpoint: Endpoint; input: unknown },
  work: () => Promise<unknown>,
): Promise<unknown> {
  if (key.length > 200) refuse('An Idempotency-Key may have at most 200 characters');
  const request_hash = fingerprint(endpoint, input);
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
