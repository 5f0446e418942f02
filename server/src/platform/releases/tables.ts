import type { ReleaseSource } from '@precinct/shared-api/platform';
import type { Generated } from 'kysely';

declare module '../db/tables' {
  interface Tables {
    releases: {
      id: Generated<number>;
      remote: string;
      version: string;
      source: ReleaseSource;
      url: string | null;
      build: string;
      note: string | null;
      released_by: string;
      released_at: string;
    };
    release_files: {
      release_id: number;
      name: string;
      sha256: string;
      file_size: number;
      storage_key: string;
    };
    remotes: {
      name: string;
      live_release_id: number | null;
      earlier_release_ids: Generated<number[]>;
      preview_release_id: number | null;
      bundled_version: string | null;
      is_managed: Generated<boolean>;
      live_by: string | null;
      live_since: string | null;
    };
    preview_users: { remote: string; user_id: number };
    release_events: {
      id: Generated<number>;
      remote: string;
      time_stamp: string;
      action: string;
      actor: string;
      remark: string | null;
    };
    release_errors: {
      id: Generated<number>;
      release_id: number;
      during: 'load' | 'render';
      place: string;
      message: string;
      fingerprint: string;
      occurrences: Generated<number>;
      last_seen_at: string;
      last_user_id: number;
    };
  }
}
