import { oldCasesApi } from '@precinct/shared-api/cases';
import { useApi } from '@precinct/shared-auth';
import {
  ColumnLayout,
  Facts,
  formatInstant,
  Page,
  RecordPage,
  Section,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export default function OldCasePage(): ReactElement {
  return (
    <RecordPage query={useApi(oldCasesApi.get, { id: useRecordId() })}>
      {(old) => (
        <Page
          title={old.case_number}
          subtitle={`${old.contract_name}. From an earlier system, so it cannot be changed.`}
        >
          <ColumnLayout>
            <Section title="Case">
              <Facts
                wide={['Feedback', 'Action taken']}
                items={{
                  Feedback: old.feedback_detail,
                  'Action taken': old.action_taken,
                  Status: old.status,
                  Location: old.location,
                  Category: old.category,
                  Priority: old.priority_name,
                  Reported: formatInstant(old.reported_at, old.time_zone),
                  Completed: formatInstant(old.completed_at, old.time_zone),
                }}
              />
            </Section>
            <Section title="Requestor">
              <Facts
                items={{ Name: old.requestor_name, Phone: old.requestor_phone, Email: old.requestor_email }}
              />
            </Section>
          </ColumnLayout>
        </Page>
      )}
    </RecordPage>
  );
}
