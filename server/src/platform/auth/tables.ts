import type { Permission } from '@precinct/shared-api';
import type { Generated } from 'kysely';

// Secrets live apart from `users`, so that no list, export or audit row of a user can hold one.
declare module '../db/tables' {
  interface Tables {
    credentials: {
      user_id: number;
      /** Null for someone who has only used single sign-on. */
      password_hash: string | null;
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
      ip: string | null;
      device: Generated<string>;
      /** Encrypted. It is set when the session began with single sign-on. */
      provider_tokens: string | null;
      two_factor_passed: Generated<boolean>;
      created_at: string;
    };
    old_passwords: { id: Generated<number>; user_id: number; password_hash: string };
    sign_in_failures: { email: string; failures: number; is_locked: boolean; expires_at: string };
    provider_identities: { issuer: string; subject: string; user_id: number };
    app_tokens: {
      id: Generated<number>;
      name: string;
      token_hash: string;
      remote: string | null;
      contract_ids: number[];
      permissions: Permission[];
      created_by: number;
      created_at: string;
      expires_at: string | null;
      last_used_at: string | null;
      revoked_at: string | null;
    };
    throttles: { key: string; attempts: number; expires_at: string };
  }
}
