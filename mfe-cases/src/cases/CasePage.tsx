import { type Case, casesApi, caseStatuses, openCaseStatuses } from '@precinct/shared-api/cases';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  DueTimes,
  Facts,
  formatInstant,
  LinkIfAllowed,
  Page,
  RecordPage,
  Section,
  Slot,
  SplitLayout,
  StatusTag,
  Timeline,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { CaseActions } from './CaseActions';

function CaseView({ record }: { record: Case }): ReactElement {
  const { id, contract_id, property_id, status, time_zone } = record;
  const mayUpdate = useCan()('case_management:update', record);
  return (
    <Page
      title={record.case_number}
      status={<StatusTag status={status} tones={caseStatuses} />}
      actions={<CaseActions record={record} />}
    >
      <SplitLayout
        aside={
          <>
            <DueTimes of={record} />
            <Timeline of={record} />
          </>
        }
      >
        <Section title="Report">
          <Facts
            wide={['What was reported']}
            items={{
              'What was reported': record.feedback_detail,
              Location: (
                <LinkIfAllowed
                  access="properties:read"
                  place={record}
                  to={`/v2/contract-client/${contract_id}/properties?within=${property_id}&filter={}`}
                >
                  {record.root_path}
                </LinkIfAllowed>
              ),
              'Exact spot': record.other_locations,
              Category: record.service_category_name,
              'Fault type': record.fault_type,
              Priority: record.priority_name,
              Requestor: [record.requestor_name, record.requestor_phone, record.requestor_email]
                .filter(Boolean)
                .join('\n'),
              Reported: formatInstant(record.reported_at, time_zone),
              'Received by': record.avenue_of_feedback,
              Contract: record.contract_name,
            }}
          />
        </Section>
        <Slot
          name="case.related"
          props={{
            caseId: id,
            contractId: contract_id,
            propertyId: property_id,
            lft: record.lft,
            description: record.feedback_detail,
            spot: record.other_locations,
            priority: record.priority_name,
            serviceCategoryId: record.service_category_id,
            isOpen: openCaseStatuses.includes(status),
          }}
        />
        <AttachmentsCard ownerType="cases" ownerId={id} canChange={mayUpdate && status !== 'Closed'} />
      </SplitLayout>
    </Page>
  );
}

export default function CasePage(): ReactElement {
  return (
    <RecordPage query={useApi(casesApi.get, { id: useRecordId() })}>
      {(record) => <CaseView record={record} />}
    </RecordPage>
  );
}
