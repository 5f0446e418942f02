import { equals } from '@precinct/shared-api';
import type { Slots } from '@precinct/shared-api/federation';
import type { ReactElement } from 'react';
import { RelatedOrders } from './RelatedOrders';

/** A case's orders, and the way to raise one. The case page shows it without knowing this remote. */
export default function CaseOrders(source: Slots['case.related']): ReactElement {
  return (
    <RelatedOrders
      filter={{ case_id: equals(source.caseId) }}
      lft={source.lft}
      isOpen={source.isOpen}
      source={{
        order_type: 'Reactive',
        case_id: source.caseId,
        contract_id: source.contractId,
        property_id: source.propertyId,
        service_category_id: source.serviceCategoryId,
        service_location: source.spot,
        description: source.description,
        priority: source.priority,
      }}
    />
  );
}
