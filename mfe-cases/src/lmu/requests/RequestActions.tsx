import { orderMovesFrom } from '@precinct/shared-api/orders';
import { editableRequestStatuses, type LmuRequest, lmuRequestsApi } from '@precinct/shared-api/suppliers';
import { useCan, useProfile } from '@precinct/shared-auth';
import { fieldsOf, FormDialog, Icon, messages } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { REQUEST_FORM } from '../lmu-addresses';

const Field = fieldsOf(lmuRequestsApi.setStatus);

const WORDS = {
  Submitted: {
    verb: 'Submit',
    note: 'It is checked against today’s rates and goes to its approvers. Their approval raises the order.',
  },
  Draft: { verb: 'Withdraw', note: 'Its approval ends, and it becomes a Draft that can be changed.' },
  Cancelled: { verb: 'Cancel request', note: 'This cannot be undone.' },
};

type Move = keyof typeof WORDS;

/** They mirror the server's rules. Approving and rejecting belong to the approval panel. */
function movesOf({ status, order_status, line_items }: LmuRequest, mayCancelOrder: boolean): Move[] {
  if (status === 'Submitted') return ['Cancelled', 'Draft'];
  if (editableRequestStatuses.includes(status))
    return line_items.length > 0 ? ['Cancelled', 'Submitted'] : ['Cancelled'];
  const orderCanEnd =
    order_status && orderMovesFrom(order_status, false).some(({ to }) => to === 'Cancelled');
  return status === 'Approved' && mayCancelOrder && orderCanEnd ? ['Cancelled'] : [];
}

export function RequestActions({ request }: { request: LmuRequest }): ReactNode {
  const can = useCan();
  const navigate = useNavigate();
  const { is_supplier } = useProfile().organization;
  const [move, setMove] = useState<Move>();
  const { id, version, approval_request_number, order_number } = request;
  if (!can('lmu_approval_request:update', request)) return null;

  return (
    <>
      {editableRequestStatuses.includes(request.status) && (
        <Button icon={<Icon name="edit" />} onClick={() => void navigate(`${REQUEST_FORM}?request=${id}`)}>
          Edit
        </Button>
      )}
      {movesOf(request, !is_supplier && can('order:update', request)).map((to) => (
        <Button key={to} type={to === 'Submitted' ? 'primary' : 'default'} onClick={() => setMove(to)}>
          {WORDS[to].verb}
        </Button>
      ))}
      {move && (
        <FormDialog
          title={`${WORDS[move].verb}: ${approval_request_number}`}
          endpoint={lmuRequestsApi.setStatus}
          initial={{ id, version, status: move }}
          submitLabel={WORDS[move].verb}
          danger={move === 'Cancelled'}
          success={messages.updated}
          onClose={() => setMove(undefined)}
        >
          <p className="soft" style={{ marginBottom: 12 }}>
            {order_number && `${order_number} is cancelled with it. `}
            {WORDS[move].note}
          </p>
          {move !== 'Submitted' && (
            <Field name="remark" label="Reason" required={move === 'Cancelled'}>
              <Input.TextArea rows={3} />
            </Field>
          )}
        </FormDialog>
      )}
    </>
  );
}
