import { type Case, caseClockApi, openCaseStatuses } from '@precinct/shared-api/cases';
import { useAction, useApi, useCan } from '@precinct/shared-auth';
import {
  ColumnLayout,
  DialogButton,
  fieldsOf,
  formatInstant,
  FormDialog,
  Loaded,
  messages,
  Section,
  SlaHolidays,
  SlaPauses,
  SlaTargetsTable,
} from '@precinct/shared-ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { CaseFrame } from './CaseFrame';

const Field = fieldsOf(caseClockApi.pause);

function PauseOrResume({ record: { id, paused_at } }: { record: Case }): ReactElement {
  const { run, isRunning } = useAction(caseClockApi.resume);
  if (paused_at)
    return (
      <Button loading={isRunning} onClick={() => void run({ id })}>
        Resume the clock
      </Button>
    );
  return (
    <DialogButton label="Pause the clock">
      {(close) => (
        <FormDialog
          title="Pause the SLA clock"
          endpoint={caseClockApi.pause}
          initial={{ id }}
          submitLabel="Pause"
          success={messages.updated}
          onClose={close}
        >
          <Field name="reason" label="Reason" required hint="A mail from the requestor starts it again." />
        </FormDialog>
      )}
    </DialogButton>
  );
}

function Clock({ record }: { record: Case }): ReactElement {
  const { id, time_zone: timeZone } = record;
  const mayPause =
    useCan()('case_management:update', record) &&
    openCaseStatuses.includes(record.status) &&
    !record.parent_case_id;
  return (
    <Loaded query={useApi(caseClockApi.get, { id }, { refreshEveryMs: 60_000 })}>
      {(working) => {
        const isTimed = working.targets.length > 0;
        const hours = working.hours ? `in the operating hours “${working.hours}”` : 'round the clock';
        return (
          <ColumnLayout>
            <Section
              title="Targets"
              hint={
                isTimed &&
                `Priority: ${working.priority}. Counted from ${formatInstant(working.started_at, timeZone)}, ${hours}. Acknowledging, answering the requestor or raising an order is the response. Arriving or starting work is the attendance.`
              }
              actions={mayPause && isTimed && <PauseOrResume record={record} />}
            >
              <SlaTargetsTable
                working={working}
                timeZone={timeZone}
                empty="No SLA applied when this case was logged."
              />
            </Section>
            <SlaPauses working={working} timeZone={timeZone} />
            <SlaHolidays working={working} />
          </ColumnLayout>
        );
      }}
    </Loaded>
  );
}

export default function CaseClockPage(): ReactElement {
  return <CaseFrame>{(record) => <Clock record={record} />}</CaseFrame>;
}
