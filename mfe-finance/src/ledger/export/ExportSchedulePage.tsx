import { type ExportSchedule, exportSchedulesApi } from '@precinct/shared-api/ledger';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { describeSchedule } from './schedule-words';
import { ScheduleDialog } from './ScheduleDialog';

const columns: ListColumn<ExportSchedule>[] = [
  { key: 'contract_name', width: 200, grow: true },
  { key: 'frequency', width: 210, render: describeSchedule },
  { key: 'next_run_at', width: 156 },
  { key: 'last_run_at', width: 156 },
  { key: 'last_result', width: 260, grow: true },
];

export default function ExportSchedulePage(): ReactElement {
  const [opened, setOpened] = useState<ExportSchedule>();
  return (
    <Page
      title="Export schedule"
      subtitle="When each contract's Pending journals are exported without anyone asking."
    >
      <ListScreen
        name="navision-cronjob"
        list={exportSchedulesApi.list}
        columns={columns}
        onOpen={setOpened}
        empty="A contract appears here once it has an export configuration."
      />
      {opened && <ScheduleDialog schedule={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
