import type { OrderRow } from '@precinct/shared-api/orders';
import { Facts, formatDate, formatMonth, LinkIfAllowed, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { sourceLinks } from './source-links';

export function OrderFacts({ order }: { order: OrderRow }): ReactElement {
  return (
    <Section title="Main info">
      <Facts
        wide={['Work']}
        items={{
          Work: order.description,
          Location: [order.root_path, order.service_location].filter(Boolean).join('\n'),
          ...sourceLinks(order),
          Department: order.department_code,
          Supplier: order.supplier_name,
          'Supplier contract': order.supplier_contract_id && (
            <LinkIfAllowed
              access="supplier_contract_info:read"
              place={order}
              to={`/v2/contract-supplier/${order.supplier_contract_id}/info`}
            >
              {order.supplier_contract_code}
            </LinkIfAllowed>
          ),
          Contract: order.contract_name,
          Type: [order.order_type, order.name_service].filter(Boolean).join(', '),
          Priority: order.priority,
          'Order date': formatDate(order.order_issue_date),
          'Fixed fee for': order.fee_month ? formatMonth(order.fee_month) : false,
          'FM officer': order.fm_officer_name,
        }}
      />
    </Section>
  );
}
