import type { ChecklistEntry } from '@precinct/shared-api/contracts';
import type { Generated } from 'kysely';
import type { Versioned } from '../../../platform';

type Owned = Versioned & { contract_id: number | null };

export type EntryDetails = Pick<
  ChecklistEntry,
  'label' | 'kind' | 'required' | 'hint' | 'choices' | 'failing_choices' | 'min_value' | 'max_value' | 'unit'
>;

declare module '../../../platform/db/tables' {
  interface Tables {
    checklist_templates: Owned & {
      master_id: number | null;
      name: string;
      description: string | null;
      active: Generated<boolean>;
    };
    checklist_groups: Owned & { checklist_template_id: number; sequence: number; name: string };
    checklist_entries: Owned & EntryDetails & { checklist_group_id: number; sequence: number };
  }
}
