import { coverageApi, type EquipmentRow } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import { type ListColumn, ListScreen } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { equipmentAddress } from '../../addresses';
import { SupplierContractFrame } from '../SupplierContractFrame';

const columns: ListColumn<EquipmentRow>[] = [
  { key: 'equipment_tag', width: 150 },
  { key: 'name', width: 180, grow: true },
  { key: 'equipment_group', width: 160, grow: true },
  { key: 'property_name', width: 200, grow: true },
  { key: 'brand', width: 130 },
  { key: 'status', width: 130 },
];

export default function CoveredEquipmentPage(): ReactElement {
  const can = useCan();
  return (
    <SupplierContractFrame>
      {({ contract_id }, params) => (
        <ListScreen
          name="supplier-contract-equipment"
          list={coverageApi.equipment}
          export={coverageApi.exportEquipment}
          params={params}
          columns={columns}
          link={can('equipment:read', { contract_id, anywhere: true }) ? equipmentAddress : undefined}
          empty="The client's assets appear here when this contract's properties and categories cover them."
        />
      )}
    </SupplierContractFrame>
  );
}
