import { type PostingRule, postingRulesApi } from '@precinct/shared-api/ledger';
import { useSession } from '@precinct/shared-auth';
import { type ListColumn, Page, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ruleTabs } from './rule-tabs';
import { RuleFields } from './RuleFields';
import { RulesImport } from './RulesImport';

const columns: ListColumn<PostingRule>[] = [
  { key: 'posting_type', width: 106 },
  {
    key: 'contract_name',
    width: 140,
    grow: true,
    render: ({ contract_name }) => contract_name ?? <span className="soft">Master rule</span>,
  },
  { key: 'txn_code', width: 134 },
  { key: 'debit', width: 140, grow: true },
  { key: 'credit', width: 140, grow: true },
  { key: 'tax_on', width: 106 },
  { key: 'txn_description', width: 200, grow: true },
];

export default function PostingRulesPage(): ReactElement {
  const contract_id = useSession((session) => session.contractId) ?? undefined;
  return (
    <Page
      title="Posting rules"
      subtitle="A contract's own rule is used instead of the master. Journals already written stay as they are."
      tabs={ruleTabs}
    >
      <ResourceList
        name="posting-rules"
        resource={postingRulesApi}
        params={{ contract_id, with_masters: true }}
        columns={columns}
        newLabel="New rule for a contract"
        dialogWidth={640}
        initial={{ tax_on: 'Input tax', txn_account_type: 'Vendor' }}
        fields={(rule) => <RuleFields rule={rule} />}
      >
        <RulesImport />
      </ResourceList>
    </Page>
  );
}
