import { equals } from '@precinct/shared-api';
import type { Slots } from '@precinct/shared-api/federation';
import type { ReactElement } from 'react';
import { RelatedOrders } from './RelatedOrders';

/** An asset's orders, and the way to raise one. */
export default function EquipmentOrders(asset: Slots['equipment.related']): ReactElement {
  return (
    <RelatedOrders
      filter={{ equipment_id: equals(asset.equipmentId) }}
      lft={asset.lft}
      isOpen={asset.isInUse}
      source={{
        equipment_id: asset.equipmentId,
        contract_id: asset.contractId,
        property_id: asset.propertyId,
        service_category_id: asset.serviceCategoryId,
      }}
    />
  );
}
