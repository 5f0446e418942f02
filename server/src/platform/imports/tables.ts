import type { ImportStatus } from '@precinct/shared-api/platform';
import type { Generated } from 'kysely';

declare module '../db/tables' {
  interface Tables {
    import_logs: {
      id: Generated<number>;
      contract_id: number | null;
      user_id: number;
      kind: string;
      file_name: string;
      status: ImportStatus;
      total: number;
      created: number;
      updated: number;
      unchanged: number;
      rejected: number;
      message: string | null;
      created_at: string;
    };
    import_problems: {
      id: Generated<number>;
      import_log_id: number;
      line: number;
      column: string | null;
      message: string;
    };
  }
}
