import type { Versioned } from '../db/tables';

declare module '../db/tables' {
  interface Tables {
    attachments: Versioned & {
      attachable_type: string;
      attachable_id: number;
      attachment_type: string | null;
      title: string;
      file_name: string;
      content_type: string;
      file_size: number;
      storage_key: string;
      user_id: number;
      updated_at: string;
    };
  }
}
