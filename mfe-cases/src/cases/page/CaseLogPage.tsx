import type { Case } from '@precinct/shared-api/cases';
import { useCan } from '@precinct/shared-auth';
import { ActivityLogList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { CaseFrame, useMayAmend } from './CaseFrame';
import { ReplyAction } from './ReplyAction';

function Log({ record }: { record: Case }): ReactElement {
  const can = useCan();
  return (
    <ActivityLogList
      name="case-management-activity-logs"
      item={{ work_item_type: 'cases', work_item_id: record.id }}
      timeZone={record.time_zone}
      mayLog={useMayAmend(record, 'case_management:allow_manual_activity_log')}
    >
      {can('email_management:read', record) && can('email_management:create', record) && <ReplyAction />}
    </ActivityLogList>
  );
}

export default function CaseLogPage(): ReactElement {
  return <CaseFrame>{(record) => <Log record={record} />}</CaseFrame>;
}
