import type { Slots } from '@precinct/shared-api/federation';
import { type Order, ordersApi } from '@precinct/shared-api/orders';
import {
  incomingDocumentsApi,
  orderStatusesTaking,
  type SubmittedType,
} from '@precinct/shared-api/suppliers';
import { useApi, useCan } from '@precinct/shared-auth';
import { DialogButton, Loaded, Section } from '@precinct/shared-ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { DocumentsTable } from './DocumentsTable';
import { SubmitDocumentDialog } from './submit/SubmitDocumentDialog';

/** A line for a job is delivered by that job, and never by a DORJ. */
const takes = ({ order_status, lines, is_invoiced_in_full }: Order, type: SubmittedType): boolean =>
  orderStatusesTaking(type).includes(order_status) &&
  (type === 'Invoice' ? !is_invoiced_in_full : lines.some(({ job_id }) => job_id === null));

/** An order's DORJs and invoices, and the way to submit the next. */
export default function OrderDocuments({ orderId, contractId, lft }: Slots['order.related']): ReactNode {
  const maySubmit = useCan()('incoming_documents:create', { contract_id: contractId, lft });
  const documents = useApi(incomingDocumentsApi.list, { order_id: orderId, limit: -1 });
  // Only an order's page shows this part, so the order has been read already.
  const order = useApi(ordersApi.get, { id: orderId }).data;
  const types = (['DORJ', 'Invoice'] as const).filter((type) => maySubmit && order && takes(order, type));
  if (types.length === 0 && !documents.error && !documents.data?.total) return null;

  const buttons = types.map((type) => (
    <DialogButton key={type} label={type === 'DORJ' ? 'Submit DORJ' : 'Submit invoice'} icon="add">
      {(close) => <SubmitDocumentDialog type={type} orderId={orderId} onClose={close} />}
    </DialogButton>
  ));

  return (
    <Section title="DORJs and invoices" actions={<Flex gap={8}>{buttons}</Flex>}>
      <Loaded query={documents}>{({ items }) => <DocumentsTable documents={items} />}</Loaded>
    </Section>
  );
}
