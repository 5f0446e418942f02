import { type Case, caseClockApi, openCaseStatuses } from '@precinct/shared-api/cases';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  formatInstant,
  Section,
  slaMargin,
  SlaTargetStatus,
  Slot,
  SplitLayout,
  Timeline,
} from '@precinct/shared-ui';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { CaseLine } from '../CaseLine';
import { CaseFrame, useMayAmend } from './CaseFrame';
import { CaseMail } from './CaseMail';
import { CaseRemarks } from './CaseRemarks';
import { CaseReport } from './CaseReport';

function Targets({ record: { id, time_zone } }: { record: Case }): ReactNode {
  const { data } = useApi(caseClockApi.get, { id }, { refreshEveryMs: 60_000 });
  if (!data?.targets.length) return null;
  return (
    <Section title="SLA targets">
      <div className="case-targets">
        {data.targets.map((target) => (
          <Fragment key={target.name}>
            <strong>{target.name}</strong>
            <span>
              {formatInstant(target.due, time_zone)}
              <small className="soft">{slaMargin(target)}</small>
            </span>
            <SlaTargetStatus target={target} />
          </Fragment>
        ))}
      </div>
    </Section>
  );
}

function Details({ record }: { record: Case }): ReactElement {
  const { id, contract_id, property_id, status, duplicates } = record;
  const can = useCan();
  return (
    <SplitLayout
      aside={
        <>
          {record.complete_by && <Targets record={record} />}
          <Timeline of={record} />
        </>
      }
    >
      <CaseReport record={record} />
      {duplicates.length > 0 && (
        <Section
          title="Duplicates"
          hint="They follow this case, and their requestors are told when it is done."
        >
          <ul className="case-lines">
            {duplicates.map((one) => (
              <li key={one.id}>
                <CaseLine record={one} />
              </li>
            ))}
          </ul>
        </Section>
      )}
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
          isOpen: openCaseStatuses.includes(status) && !record.parent_case_id,
        }}
      />
      {can('email_management:read', record) && <CaseMail record={record} />}
      <CaseRemarks record={record} />
      <AttachmentsCard ownerType="cases" ownerId={id} canChange={useMayAmend(record)} />
    </SplitLayout>
  );
}

export default function CasePage(): ReactElement {
  return <CaseFrame>{(record) => <Details record={record} />}</CaseFrame>;
}
