import { type HotButton, hotButtonsApi, hotButtonStatuses } from '@precinct/shared-api/cases';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  DueTimes,
  Facts,
  formatInstant,
  Page,
  RecordPage,
  Section,
  SplitLayout,
  StatusTag,
  Timeline,
  useRecordId,
} from '@precinct/shared-ui';
import { Progress } from 'antd';
import type { ReactElement } from 'react';
import { ExpiryDate, OverdueTag } from './ExpiryDate';
import { HotButtonActions } from './HotButtonActions';
import { HotButtonRemarks } from './HotButtonRemarks';
import { LinkedWork } from './LinkedWork';

function HotButtonView({ record }: { record: HotButton }): ReactElement {
  const { time_zone } = record;
  const canChange = useCan()('case_hot_button:update', record) && record.status !== 'Closed';

  return (
    <Page
      title={record.case_number}
      status={
        <>
          <StatusTag status={record.status} tones={hotButtonStatuses} />
          {record.is_overdue && <OverdueTag />}
        </>
      }
      actions={<HotButtonActions record={record} />}
    >
      <SplitLayout
        aside={
          <>
            <Section title="Progress">
              <Progress
                aria-label="Completion rate"
                percent={record.completion_rate}
                strokeColor="var(--accent)"
                style={{ marginBottom: 10 }}
              />
              <Facts
                items={{
                  Owner: record.user_name,
                  Priority: record.priority_name,
                  'Expiry date': record.expiry_date && <ExpiryDate of={record} />,
                  Completed: record.completed_at !== null && formatInstant(record.completed_at, time_zone),
                }}
              />
            </Section>
            <DueTimes of={record} />
            <Timeline of={record} />
          </>
        }
      >
        <Section title="Details">
          <Facts
            wide={['Issue', 'Deliverables', 'Proposed timeline']}
            items={{
              Issue: record.feedback_detail,
              Deliverables: record.deliverables ?? false,
              'Proposed timeline': record.proposed_timeline ?? false,
              Locations: record.locations,
              'Other locations': record.other_locations ?? false,
              Division: record.division,
              'Service categories': record.service_categories,
              Equipment: record.equipment ?? false,
              'Raised by': record.requestor_name,
              'Avenue of feedback': record.avenue_of_feedback,
              'Nature of feedback': record.nature_of_feedback,
              Reported: formatInstant(record.reported_at, time_zone),
              Recorded: formatInstant(record.recorded_at, time_zone),
              'Recorded by': [record.recorded_by_name, record.recorded_by_email, record.recorded_by_phone]
                .filter(Boolean)
                .join('\n'),
              Contract: record.contract_name,
            }}
          />
        </Section>
        <LinkedWork record={record} canChange={canChange} />
        <HotButtonRemarks record={record} type="WorkFinding" canChange={canChange} />
        <HotButtonRemarks record={record} type="CaseActionTaken" canChange={canChange} />
        <AttachmentsCard ownerType="hot_buttons" ownerId={record.id} canChange={canChange} />
      </SplitLayout>
    </Page>
  );
}

export default function HotButtonPage(): ReactElement {
  return (
    <RecordPage query={useApi(hotButtonsApi.get, { id: useRecordId() })}>
      {(record) => <HotButtonView record={record} />}
    </RecordPage>
  );
}
