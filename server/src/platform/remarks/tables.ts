import type { Versioned } from '../db/tables';

declare module '../db/tables' {
  interface Tables {
    remarks: Versioned & {
      work_item_type: string;
      work_item_id: number;
      part_id: number | null;
      remark_type: string;
      description: string;
      time_stamp: string;
      user_id: number;
    };
  }
}
