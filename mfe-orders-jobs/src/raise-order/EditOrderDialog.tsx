import '../orders/order-note.css';
import { type Order, ordersApi } from '@precinct/shared-api/orders';
import { FormDialog, messages } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { draftsOf, withoutBlankLine } from './line-drafts';
import { isEmergency } from './order-draft';
import { OrderFields } from './OrderFields';

export function EditOrderDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactElement {
  const {
    timeline: _timeline,
    remarks: _remarks,
    variations: _variations,
    site_contacts: _contacts,
    ...details
  } = order;
  const followsPriority = order.is_emergency === isEmergency({ priority: order.priority });
  return (
    <FormDialog
      title={`Edit ${order.order_number}`}
      width={800}
      endpoint={ordersApi.update}
      initial={{
        ...details,
        is_emergency: followsPriority ? null : order.is_emergency,
        lines: draftsOf(order.lines),
      }}
      toInput={withoutBlankLine}
      success={messages.updated}
      onClose={onClose}
    >
      <OrderFields fixed={{ contract: true, type: true, supplier: order.has_jobs }} />
      <p className="order-note">
        {order.order_status === 'Pending Approval' && 'Any change starts its approval again. '}
        With another supplier, location or date, the lines are priced again when you save.
      </p>
    </FormDialog>
  );
}
