import {
  approvalDocuments,
  awaitingApi,
  type AwaitingApproval,
  type Decision,
  decisions,
} from '@precinct/shared-api/approvals';
import { useApi } from '@precinct/shared-auth';
import { BulkFormAction, LinkIfAllowed, type ListColumn, ListScreen, Section } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useMemo, useState } from 'react';
import { DecisionDialog, DecisionRemark, VERBS } from './DecisionDialog';

function documentLink({
  document_type,
  document_id,
  document_number,
  contract_id,
  lft,
}: AwaitingApproval): ReactElement {
  const { readPermission, address } = approvalDocuments[document_type];
  return (
    <LinkIfAllowed
      access={readPermission}
      place={{ contract_id, lft: lft ?? undefined }}
      to={`${address}/${document_id}`}
    >
      {document_number}
    </LinkIfAllowed>
  );
}

const facts: ListColumn<AwaitingApproval>[] = [
  { key: 'document_number', width: 144, render: documentLink },
  { key: 'label', width: 124 },
  { key: 'summary', width: 150, grow: true },
  { key: 'payee', width: 120, grow: true },
  { key: 'amount', width: 106 },
  { key: 'sequence', width: 70, render: ({ sequence, level_count }) => `${sequence} of ${level_count}` },
  { key: 'submitted_by_name', width: 124 },
];

/** It ignores the contract switcher, as the count in the header does. */
export function AwaitingSection(): ReactElement {
  const [deciding, setDeciding] = useState<{ row: AwaitingApproval; decision: Decision }>();
  const hasAny = Boolean(useApi(awaitingApi.total, {}).data?.total);
  const columns = useMemo(
    (): ListColumn<AwaitingApproval>[] => [
      ...facts,
      {
        key: 'decision',
        width: 156,
        info: { kind: 'text', label: 'Decision' },
        render: (row) =>
          decisions.map((decision) => (
            <Button
              key={decision}
              type="link"
              size="small"
              aria-label={`${VERBS[decision]} ${row.document_number}`}
              onClick={() => setDeciding({ row, decision })}
            >
              {VERBS[decision]}
            </Button>
          )),
      },
    ],
    [],
  );
  return (
    <Section title="Waiting for me">
      <ListScreen
        embedded
        name="quick-approvals"
        list={awaitingApi.list}
        columns={columns}
        empty="A document appears here when it is your turn to decide."
      >
        {hasAny &&
          decisions.map((decision) => (
            <BulkFormAction
              key={decision}
              endpoint={awaitingApi.decide}
              label={VERBS[decision]}
              icon={decision === 'Approved' ? 'check' : 'close'}
              initial={{ decision }}
              success={decision}
            >
              <DecisionRemark decision={decision} />
            </BulkFormAction>
          ))}
      </ListScreen>
      {deciding && <DecisionDialog {...deciding} onClose={() => setDeciding(undefined)} />}
    </Section>
  );
}
