import { equipmentApi, type EquipmentEvent } from '@precinct/shared-api/contracts';
import { type ListColumn, ListScreen } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { equipmentAddress } from '../addresses';
import { ContractFrame } from '../client-contracts/ContractFrame';

const columns: ListColumn<EquipmentEvent>[] = [
  { key: 'equipment_tag', width: 150 },
  { key: 'time_stamp', width: 156 },
  { key: 'action', width: 240, grow: true },
  { key: 'remark', width: 240, grow: true },
  { key: 'actor', width: 160 },
];

export default function EquipmentHistoryPage(): ReactElement {
  return (
    <ContractFrame>
      {({ id: contract_id }) => (
        <ListScreen
          name="equipment-history"
          list={equipmentApi.histories}
          params={{ contract_id }}
          columns={columns}
          link={({ equipment_id }) => equipmentAddress({ id: equipment_id, contract_id })}
          empty="Each change to an asset will be listed here."
        />
      )}
    </ContractFrame>
  );
}
