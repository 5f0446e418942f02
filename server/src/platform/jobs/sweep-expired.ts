import type { Job } from './job-queue';

export const sweepExpired: Job = {
  name: 'sweep-expired',
  cron: '17 * * * *',
  async run({ db, now }) {
    for (const table of [
      'sessions',
      'password_resets',
      'throttles',
      'sign_in_failures',
      'idempotency_keys',
    ] as const) {
      await db.deleteFrom(table).where('expires_at', '<', now.toISOString()).execute();
    }
  },
};
