import '../orders/order-note.css';
import { contractLookups } from '@precinct/shared-api/contracts';
import { type Order, ordersApi } from '@precinct/shared-api/orders';
import { useApi } from '@precinct/shared-auth';
import { fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { draftsOf, withoutBlankLine } from './line-drafts';
import { OrderLines } from './OrderLines';

const Field = fieldsOf(ordersApi.vary);

export function VaryOrderDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactElement {
  const { id, version, contract_id, supplier_id, property_id, order_type } = order;
  const { data: rules } = useApi(contractLookups.workRules, { contract_id });
  return (
    <FormDialog
      title={`Vary ${order.order_number}`}
      width={800}
      endpoint={ordersApi.vary}
      initial={{ id, version, lines: draftsOf(order.lines) }}
      toInput={withoutBlankLine}
      submitLabel="Submit variation"
      success={messages.added}
      onClose={onClose}
    >
      <Field name="reason" label="Reason" required>
        <Input.TextArea rows={2} />
      </Field>
      <OrderLines
        rates={{ contract_id, supplier_id, property_id, order_type, date: order.order_issue_date }}
        allowsFreeLines={rules?.allows_free_lines ?? true}
        totalBefore={order.total}
      />
      <p className="order-note">
        If the contract has an approval route, the whole new total goes along it while the work goes on.
        Otherwise the lines change at once.
      </p>
    </FormDialog>
  );
}
