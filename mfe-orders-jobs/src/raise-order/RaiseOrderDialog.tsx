import { contractLookups } from '@precinct/shared-api/contracts';
import { issuesApi } from '@precinct/shared-api/jobs';
import { ordersApi, type OrderType } from '@precinct/shared-api/orders';
import { useProfile } from '@precinct/shared-auth';
import { FormDialog, messages, useDefaultContract } from '@precinct/shared-ui';
import { Button, Form } from 'antd';
import { type ReactElement, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { orderAddress } from '../orders/order-address';
import { OrderFields } from './OrderFields';
import { OPEN_FOR_ORDERS } from './OrderPlaceFields';
import { BLANK_LINE, withoutBlankLine } from './line-drafts';
import { isEmergency, type OrderDraft, useOrderDraft } from './order-draft';
import { submitOutcome } from './submit-outcome';
import '../orders/order-note.css';

/** What a case, an asset or an issue settles about an order that is raised from it. */
export type OrderSource = OrderDraft & { contract_id: number; issue_id?: number };

interface RaiseOrderDialogProps {
  source?: OrderSource;
  /** The type to start with, which the user can change. */
  type?: OrderType;
  onClose: () => void;
}

export function RaiseOrderDialog({
  source,
  type = 'Corrective',
  onClose,
}: RaiseOrderDialogProps): ReactElement {
  const navigate = useNavigate();
  const { organization } = useProfile();
  const [form] = Form.useForm();
  const asDraft = useRef(false);
  const draft = useOrderDraft(form);
  useDefaultContract(form, contractLookups.contracts, OPEN_FOR_ORDERS);

  // The choice holds for one valid attempt, so that a later press of Enter submits as its button says.
  async function saveDraft(): Promise<void> {
    asDraft.current = await form.validateFields().then(
      () => true,
      () => false,
    );
    form.submit();
  }

  return (
    <FormDialog
      title="Raise a work order"
      width={800}
      form={form}
      endpoint={source?.issue_id ? issuesApi.createOrder : ordersApi.create}
      initial={{
        lines: [BLANK_LINE],
        order_type: type,
        ...(organization.is_supplier && { supplier_id: organization.id }),
        ...source,
      }}
      toInput={(values) => {
        const order_status = asDraft.current ? ('Draft' as const) : ('Issued' as const);
        asDraft.current = false;
        return { ...withoutBlankLine(values), order_status };
      }}
      buttons={<Button onClick={() => void saveDraft()}>Save as draft</Button>}
      submitLabel="Submit order"
      success={messages.added}
      onClose={onClose}
      onSaved={(order) =>
        void navigate(organization.is_supplier ? `/supplier-portal/orders/${order.id}` : orderAddress(order))
      }
    >
      <OrderFields
        fixed={{ contract: source !== undefined, type: Boolean(source?.order_type ?? source?.issue_id) }}
      />
      <p className="order-note">{submitOutcome(isEmergency(draft))}</p>
    </FormDialog>
  );
}
