import type { ReferenceList } from '@precinct/shared-api/platform';
import type { ColumnType, Generated } from 'kysely';
import type { Versioned } from '../db/tables';

type Snapshot = ColumnType<Record<string, unknown> | null, string | null, never>;

declare module '../db/tables' {
  interface Tables {
    audit_entries: {
      id: Generated<number>;
      at: string;
      user_id: number | null;
      app_token_id: number | null;
      action: string;
      table_name: string;
      record_id: number | null;
      record_name: string | null;
      /** The record that this one is a part of. */
      owner_table: string | null;
      owner_id: number | null;
      contract_id: number | null;
      before: Snapshot;
      after: Snapshot;
    };
    activity_logs: {
      id: Generated<number>;
      work_item_type: string;
      work_item_id: number;
      time_stamp: string;
      action: string;
      actor_id: number | null;
      remark: string | null;
      is_internal: Generated<boolean>;
      email_id: number | null;
      is_manual: Generated<boolean>;
      is_deleted: Generated<boolean>;
    };
    reference_values: Versioned & { list: ReferenceList; name: string; active: Generated<boolean> };
    document_counters: { prefix: string; year: number; last_number: number };
  }
}
