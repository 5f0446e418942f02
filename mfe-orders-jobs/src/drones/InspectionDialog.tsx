import { type DroneInspection, droneInspectionsApi, garudaApi } from '@precinct/shared-api/drones';
import { useApi, useCan, useProfile } from '@precinct/shared-auth';
import { DialogButton, Facts, formatInstant, Loaded } from '@precinct/shared-ui';
import { Flex, Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { InspectedJob } from './InspectedJob';
import { LinkInspectionDialog } from './LinkInspectionDialog';
import { Pictures } from './Pictures';
import { DRONE_FACILITIES } from './addresses';
import { inspectionPlace } from './inspection-place';

export function InspectionDialog({
  inspection: opened,
  onClose,
}: {
  inspection: DroneInspection;
  onClose: () => void;
}): ReactElement {
  const [inspection, setInspection] = useState(opened);
  const { name, job_id, property_id, starts_at } = inspection;
  const { time_zone } = useProfile();
  const mayLink =
    useCan()(droneInspectionsApi.link.access, inspectionPlace(inspection)) && !job_id && property_id !== null;

  return (
    <Modal open title={name} width={900} style={{ top: 32 }} footer={null} onCancel={onClose}>
      <Flex vertical gap={14}>
        <Facts
          items={{
            Facility: inspection.facility_name,
            Property: inspection.root_path ?? (
              <Link to={DRONE_FACILITIES}>The facility is not linked yet</Link>
            ),
            Starts: starts_at && formatInstant(starts_at, inspection.time_zone ?? time_zone),
            Job: mayLink ? (
              <DialogButton label="Link to a job" icon="link">
                {(close) => (
                  <LinkInspectionDialog inspection={inspection} onClose={close} onLinked={setInspection} />
                )}
              </DialogButton>
            ) : (
              <InspectedJob inspection={inspection} />
            ),
          }}
        />
        <Loaded query={useApi(garudaApi.status, {})}>
          {({ is_set_up }) =>
            is_set_up ? (
              <Pictures inspection={inspection} />
            ) : (
              <p className="soft">Its pictures are kept by Garuda, which is not set up.</p>
            )
          }
        </Loaded>
      </Flex>
    </Modal>
  );
}
