import { equals } from '@precinct/shared-api';
import { droneFacilitiesApi, type DroneFacility, droneInspectionsApi } from '@precinct/shared-api/drones';
import { useCan, useSession } from '@precinct/shared-auth';
import {
  BulkAction,
  Facts,
  formatCount,
  listAddress,
  type ListColumn,
  ListScreen,
  NewAction,
} from '@precinct/shared-ui';
import { Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { GarudaPage } from './GarudaPage';
import { LinkFacilityDialog } from './LinkFacilityDialog';
import { DRONE_INSPECTIONS } from './addresses';

const columns: ListColumn<DroneFacility>[] = [
  { key: 'name', width: 180, grow: true },
  { key: 'address', width: 180, grow: true },
  { key: 'root_path', width: 220, grow: true },
  { key: 'status', width: 140 },
  { key: 'inspection_count', width: 110 },
  { key: 'last_inspected_at', width: 156 },
];

function FacilityFacts({
  facility,
  onClose,
}: {
  facility: DroneFacility;
  onClose: () => void;
}): ReactElement {
  const { name, inspection_count } = facility;
  return (
    <Modal open title={name} footer={null} onCancel={onClose}>
      <Facts
        wide={['Address', 'Property', 'Garuda id']}
        items={{
          Property: facility.root_path ?? 'Not linked',
          Address: facility.address,
          Contract: facility.contract_name,
          Inspections: (
            <Link to={listAddress(DRONE_INSPECTIONS, { facility_name: equals(name) })}>
              {formatCount(inspection_count, droneInspectionsApi.list.noun)}
            </Link>
          ),
          'Garuda id': facility.facility_id,
        }}
      />
    </Modal>
  );
}

export default function FacilitiesPage(): ReactElement {
  const contract_id = useSession(({ contractId }) => contractId) ?? undefined;
  const mayLink = useCan()(droneFacilitiesApi.link.access);
  const [dialog, setDialog] = useState<'new' | DroneFacility>();
  const close = (): void => setDialog(undefined);

  return (
    <GarudaPage title="Drone facilities" purpose="Garuda's buildings. Open one to link it to its property.">
      {(isSetUp) => (
        <>
          <ListScreen
            name="garuda-facilities-properties"
            list={droneFacilitiesApi.list}
            export={droneFacilitiesApi.export}
            params={{ contract_id }}
            columns={columns}
            onOpen={setDialog}
            empty="They are read from Garuda every hour."
          >
            {isSetUp && (
              <NewAction
                endpoint={droneFacilitiesApi.link}
                label="New facility"
                onClick={() => setDialog('new')}
              />
            )}
            <BulkAction
              endpoint={droneFacilitiesApi.unlink}
              label="Unlink"
              icon="close"
              confirm="Unlink these facilities from their properties? They stay in Garuda."
              success="Successfully unlinked"
            />
          </ListScreen>
          {dialog === 'new' && <LinkFacilityDialog onClose={close} />}
          {typeof dialog === 'object' &&
            (mayLink && !dialog.property_id ? (
              <LinkFacilityDialog facility={dialog} onClose={close} />
            ) : (
              <FacilityFacts facility={dialog} onClose={close} />
            ))}
        </>
      )}
    </GarudaPage>
  );
}
