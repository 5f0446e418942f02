import type { Generated } from 'kysely';

// Secrets live apart from `users`, so that no list, export or audit row of a user can hold one.
declare module '../db/tables' {
  interface Tables {
    credentials: {
      user_id: number;
      password_hash: string;
      password_changed_at: string;
      last_sign_in_at: string | null;
      /** Encrypted. Two-factor is on when this is set. */
      totp_secret: string | null;
      pending_totp_secret: string | null;
      last_totp_step: number | null;
    };
    recovery_codes: { user_id: number; code_hash: string };
    password_resets: { token_hash: string; user_id: number; expires_at: string };
    sessions: {
      id: Generated<number>;
      user_id: number;
      access_hash: string;
      access_expires_at: string;
      refresh_hash: string;
      previous_refresh_hash: string | null;
      refreshed_at: string;
      expires_at: string;
      two_factor_passed: Generated<boolean>;
      created_at: string;
    };
    throttles: { key: string; attempts: number; expires_at: string };
  }
}
