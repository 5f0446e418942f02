import { supplierAccountApi, type SupplierPart } from '@precinct/shared-api/suppliers';
import { useCan } from '@precinct/shared-auth';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { orderAddress } from '../orders/order-address';

function OrderLink({ part: { order_id, order_number } }: { part: SupplierPart }): ReactNode {
  const mayOpen = useCan()('order:read');
  return order_id && mayOpen ? <Link to={orderAddress({ id: order_id })}>{order_number}</Link> : order_number;
}

const columns: ListColumn<SupplierPart>[] = [
  { key: 'replacement_date', width: 112 },
  { key: 'equipment_tag', width: 120 },
  { key: 'part', width: 180, grow: true },
  { key: 'part_location', width: 130 },
  { key: 'quantity', width: 92 },
  { key: 'cost', width: 104 },
  { key: 'warranty_end', width: 134 },
  { key: 'order_number', width: 144, render: (part) => <OrderLink part={part} /> },
];

export default function PartsReplacementPage(): ReactElement {
  return (
    <Page
      title="Parts replacement"
      subtitle="The parts that your company has replaced, and their warranties."
    >
      <ListScreen
        name="supplier-parts-replacement"
        list={supplierAccountApi.parts}
        export={supplierAccountApi.exportParts}
        columns={columns}
        empty="A part appears here when the DORJ that delivers it is endorsed."
      />
    </Page>
  );
}
