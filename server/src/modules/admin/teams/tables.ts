import type { Versioned } from '../../../platform';

declare module '../../../platform/db/tables' {
  interface Tables {
    teams: Versioned & { contract_id: number; supplier_id: number | null; name: string };
    team_members: Versioned & { team_id: number; user_id: number };
  }
}
