import type { MailStatus } from '@precinct/shared-api/platform';
import type { SystemContext } from '../context';

/** For a job that delivers a message. With the queue's growing waits, these span about an hour. */
export const DELIVERY_RETRIES = 6;

export interface Attempt {
  attempts: number;
  status: MailStatus;
  last_error: string | null;
  sent_at: string | null;
}

/** Records how one try went. A failure is thrown again, so that the job is retried. `send` may answer a warning. */
export async function attemptDelivery(
  { now }: SystemContext,
  before: { attempts: number },
  send: () => Promise<string | null>,
  record: (attempt: Attempt) => Promise<unknown>,
): Promise<void> {
  const attempts = before.attempts + 1;
  let warning: string | null;
  try {
    warning = await send();
  } catch (error) {
    const status = attempts > DELIVERY_RETRIES ? 'Failed' : 'Queued';
    await record({ attempts, status, last_error: (error as Error).message.slice(0, 500), sent_at: null });
    throw error;
  }
  await record({ attempts, status: 'Sent', last_error: warning, sent_at: now.toISOString() });
}
