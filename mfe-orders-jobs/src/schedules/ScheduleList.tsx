import { type ScheduleRow, schedulesApi } from '@precinct/shared-api/jobs';
import { formatCount, type ListColumn, ListScreen, NewAction } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { EditScheduleDialog } from './form/EditScheduleDialog';
import { NewScheduleDialog } from './form/NewScheduleDialog';
import { GenerateDialog } from './GenerateDialog';
import { ScheduleActions } from './ScheduleActions';
import { subjectNoun } from './subject-noun';
import { useEstateWide } from './use-estate-wide';

const ownColumns: ListColumn<ScheduleRow>[] = [
  { key: 'rule', width: 260, grow: true },
  { key: 'start_date', width: 112 },
  { key: 'end_date', width: 112 },
  { key: 'subject_count', width: 120, render: (row) => formatCount(row.subject_count, subjectNoun(row)) },
  { key: 'covers_all', width: 112 },
  { key: 'generated_until', width: 146 },
];
const columns: ListColumn<ScheduleRow>[] = [
  { key: 'maint_description', width: 210, grow: true },
  ...ownColumns,
];

/** All schedules, or inside another page, those of one programme. */
export function ScheduleList({
  programme,
}: {
  programme?: { contract_id: number; maintenance_id: number };
}): ReactElement {
  const [dialog, setDialog] = useState<'new' | ScheduleRow>();
  const [added, setAdded] = useState<ScheduleRow>();
  const mayCreate = useEstateWide('maintenance_schedule:create', programme?.contract_id);
  const mayGenerate = useEstateWide('maintenance_schedule:update', added?.contract_id);
  const close = (): void => setDialog(undefined);
  return (
    <>
      <ListScreen
        name={programme ? 'programme-schedules' : 'maintenance-schedules'}
        embedded={programme !== undefined}
        list={schedulesApi.list}
        export={schedulesApi.export}
        params={programme}
        columns={programme ? ownColumns : columns}
        onOpen={setDialog}
        empty="A schedule says when a programme is done, and to which assets or places."
      >
        {mayCreate && (
          <NewAction endpoint={schedulesApi.create} label="New schedule" onClick={() => setDialog('new')} />
        )}
        <ScheduleActions contractId={programme?.contract_id} />
      </ListScreen>
      {dialog === 'new' && (
        <NewScheduleDialog programmeId={programme?.maintenance_id} onClose={close} onSaved={setAdded} />
      )}
      {typeof dialog === 'object' && <EditScheduleDialog row={dialog} onClose={close} />}
      {added && mayGenerate && (
        <GenerateDialog isNew schedules={[added]} onClose={() => setAdded(undefined)} />
      )}
    </>
  );
}
