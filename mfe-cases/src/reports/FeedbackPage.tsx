import { type CaseFeedback, caseFeedbackApi } from '@precinct/shared-api/cases';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useReports } from './use-reports';

const columns: ListColumn<CaseFeedback>[] = [
  { key: 'case_number', width: 140 },
  { key: 'rating', width: 100, render: ({ rating }) => `${rating} of 5` },
  { key: 'rating_comment', width: 240, grow: true },
  { key: 'feedback_detail', width: 200, grow: true },
  { key: 'person_in_charge', width: 160 },
  { key: 'rated_at', width: 160 },
];

export default function FeedbackPage(): ReactElement {
  const { tabs, caseAddress } = useReports();
  return (
    <Page title="Feedback" subtitle="How requestors rated the handling of their cases." tabs={tabs}>
      <ListScreen
        name="case-feedback"
        list={caseFeedbackApi.list}
        export={caseFeedbackApi.export}
        columns={columns}
        link={({ id }) => caseAddress(id)}
        empty="A requestor can rate a case once it is done, through the link that they were given."
      />
    </Page>
  );
}
