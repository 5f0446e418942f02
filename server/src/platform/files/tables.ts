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
      /** Null on a file from a mail or from a visitor. */
      user_id: number | null;
      updated_at: string;
    };
  }
}
