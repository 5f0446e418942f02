import type { AnswerResult } from '@precinct/shared-api/checklists';
import type { ChecklistEntry } from '@precinct/shared-api/contracts';
import type { Generated, Selectable } from 'kysely';
import type { Tables, Versioned } from '../../platform';

type EntryDetails = Pick<
  ChecklistEntry,
  'label' | 'kind' | 'required' | 'hint' | 'choices' | 'failing_choices' | 'min_value' | 'max_value' | 'unit'
>;

export type CopiedEntry = Selectable<Tables['checklist_copy_entries']>;

declare module '../../platform/db/tables' {
  interface Tables {
    checklist_copies: { id: Generated<number>; fingerprint: string; name: string };
    checklist_copy_entries: EntryDetails & {
      id: Generated<number>;
      checklist_copy_id: number;
      sequence: number;
      group_name: string;
    };
    checklist_answers: Versioned & {
      work_item_type: string;
      work_item_id: number;
      entry_id: number;
      value: string;
      result: AnswerResult | null;
      answered_by: number;
      answered_at: string;
    };
  }
}
