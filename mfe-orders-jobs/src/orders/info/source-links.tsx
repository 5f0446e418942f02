import type { OrderRow } from '@precinct/shared-api/orders';
import { LinkIfAllowed } from '@precinct/shared-ui';
import type { ReactNode } from 'react';

/** The records that an order was raised for, as facts. */
export function sourceLinks(order: OrderRow): Record<string, ReactNode> {
  const { case_id, issue_id, equipment_id, contract_id } = order;
  return {
    Case: Boolean(case_id) && (
      <LinkIfAllowed access="case_management:read" place={order} to={`/v2/case/${case_id}`}>
        {order.case_number}
      </LinkIfAllowed>
    ),
    Issue: Boolean(issue_id) && (
      <LinkIfAllowed access="issue_register:read" place={order} to={`/v2/issue-register/${issue_id}`}>
        {order.issue_number}
      </LinkIfAllowed>
    ),
    Asset: Boolean(equipment_id) && (
      <LinkIfAllowed
        access="equipment:read"
        place={order}
        to={`/v2/contract-client/${contract_id}/equipment/${equipment_id}`}
      >
        {order.equipment_tag}
      </LinkIfAllowed>
    ),
  };
}
