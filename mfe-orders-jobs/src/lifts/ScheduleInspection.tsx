import { formatCount } from '@precinct/shared-api';
import { assetSchedulesApi } from '@precinct/shared-api/jobs';
import { liftsApi } from '@precinct/shared-api/lifts';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  allowsRows,
  BulkFormAction,
  DateInput,
  fieldsOf,
  Icon,
  Loaded,
  messages,
  toast,
  useListContext,
} from '@precinct/shared-ui';
import { Alert, Button } from 'antd';
import type { ReactElement, ReactNode } from 'react';

const endpoint = liftsApi.scheduleInspections;
const Field = fieldsOf(endpoint);
const LABEL = 'Schedule inspection';

function ExpiredJobs({ programmeId }: { programmeId: number }): ReactElement {
  const { bulkInput } = useListContext();
  return (
    <Loaded query={useApi(assetSchedulesApi.countExpired, { ...bulkInput, maintenance_id: programmeId })}>
      {({ total }) => (
        <Alert
          showIcon
          type={total > 0 ? 'warning' : 'info'}
          style={{ marginBottom: 14 }}
          title={
            total > 0
              ? `The selection has ${formatCount(total, ['Expired job', 'Expired jobs'])} under this programme, which you could reschedule instead.`
              : 'The selection has no Expired job under this programme.'
          }
        />
      )}
    </Loaded>
  );
}

/** The programme decides which lifts can be selected, so there are no selection boxes until one is chosen. */
export function ScheduleInspection({ programmeId }: { programmeId: number | null }): ReactNode {
  const contract_id = useListContext().request.filter.contract_id?.value as number | undefined;
  if (!allowsRows(useCan(), endpoint, { contract_id })) return null;
  if (programmeId === null) {
    return (
      <Button
        icon={<Icon name="calendar" />}
        onClick={() => toast.warning('Choose a programme first, then select its lifts')}
      >
        {LABEL}
      </Button>
    );
  }
  return (
    <BulkFormAction endpoint={endpoint} label={LABEL} icon="calendar" success={messages.scheduled}>
      <ExpiredJobs programmeId={programmeId} />
      <Field
        name="planned_date"
        label="Planned date"
        hint="Left empty, it is one interval of the programme after each lift's last activity."
      >
        <DateInput />
      </Field>
    </BulkFormAction>
  );
}
