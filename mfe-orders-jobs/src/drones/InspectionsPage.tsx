import { type DroneInspection, droneInspectionsApi } from '@precinct/shared-api/drones';
import { BulkAction, type ListColumn, ListScreen, NewAction } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { GarudaPage } from './GarudaPage';
import { InspectedJob } from './InspectedJob';
import { InspectionDialog } from './InspectionDialog';
import { LinkInspectionDialog } from './LinkInspectionDialog';

const columns: ListColumn<DroneInspection>[] = [
  { key: 'name', width: 220, grow: true },
  { key: 'facility_name', width: 170, grow: true },
  { key: 'starts_at', width: 156 },
  { key: 'status', width: 140 },
  { key: 'job_number', width: 170, render: (row) => <InspectedJob inspection={row} /> },
  { key: 'job_status', width: 130 },
];

export default function InspectionsPage(): ReactElement {
  const [dialog, setDialog] = useState<'new' | DroneInspection>();
  const close = (): void => setDialog(undefined);

  return (
    <GarudaPage title="Drone inspections" purpose="Open one to see its pictures, or to link it to its job.">
      {(isSetUp) => (
        <>
          <ListScreen
            name="garuda-inspections-jobs"
            list={droneInspectionsApi.list}
            export={droneInspectionsApi.export}
            columns={columns}
            onOpen={setDialog}
            empty="They are read from Garuda every hour."
          >
            {isSetUp && (
              <NewAction
                endpoint={droneInspectionsApi.link}
                label="New inspection"
                onClick={() => setDialog('new')}
              />
            )}
            <BulkAction
              endpoint={droneInspectionsApi.unlink}
              label="Unlink"
              icon="close"
              confirm="Unlink these inspections from their jobs? They stay in Garuda."
              success="Successfully unlinked"
            />
          </ListScreen>
          {dialog === 'new' && <LinkInspectionDialog onClose={close} />}
          {typeof dialog === 'object' && <InspectionDialog inspection={dialog} onClose={close} />}
        </>
      )}
    </GarudaPage>
  );
}
