import {
  type Budget,
  budgetEntriesApi,
  type BudgetEntry,
  type EntryStatus,
  entryStatuses,
} from '@precinct/shared-api/budgets';
import {
  DeleteAction,
  type ListColumn,
  ListScreen,
  NewAction,
  Section,
  StatusTag,
} from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { isWaiting } from '../budget-stages';
import { EntryDialog } from './EntryDialog';

const WORDS: Record<EntryStatus, string> = {
  draft: 'Draft',
  pending: 'Pending',
  approved: 'Approved',
  'rev-draft': 'Draft',
  'rev-pending': 'Pending',
  'rev-approved': 'Approved',
};

const columns: ListColumn<BudgetEntry>[] = [
  { key: 'fm_code', width: 104 },
  { key: 'description', width: 160, grow: true },
  { key: 'budget_category', width: 88 },
  { key: 'gl_code', width: 96 },
  {
    key: 'entry_type',
    width: 92,
    render: ({ entry_type, revision }) => (revision ? `${entry_type} ${revision}` : entry_type),
  },
  {
    key: 'status',
    width: 92,
    render: ({ status }) => (
      <StatusTag status={WORDS[status]} tones={{ [WORDS[status]]: entryStatuses[status] }} />
    ),
  },
  { key: 'total', width: 116 },
];

export function EntriesSection({ budget }: { budget: Budget }): ReactElement {
  const [opened, setOpened] = useState<BudgetEntry | 'new'>();
  const isApproved = budget.status === 'Approved';
  // The contract is named so that the toolbar asks for permission on it.
  const params = { budget_header_id: budget.id, contract_id: budget.contract_id };
  return (
    <Section
      title="Entries"
      hint={isApproved && 'A revision adds to an FM code, or takes from it, and counts once it is approved.'}
    >
      <ListScreen
        embedded
        name="budget-entries"
        list={budgetEntriesApi.list}
        export={budgetEntriesApi.export}
        params={params}
        columns={columns}
        onOpen={setOpened}
        empty="Add one for each FM code."
      >
        {!isWaiting(budget) && (
          <NewAction
            endpoint={budgetEntriesApi.create}
            label={isApproved ? 'New revision entry' : 'New entry'}
            onClick={() => setOpened('new')}
          />
        )}
        {!isWaiting(budget) && (!isApproved || budget.revision_status) && (
          <DeleteAction endpoint={budgetEntriesApi.delete} />
        )}
      </ListScreen>
      {opened && (
        <EntryDialog
          budget={budget}
          entry={opened === 'new' ? undefined : opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Section>
  );
}
