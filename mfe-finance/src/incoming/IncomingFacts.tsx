import { equals } from '@precinct/shared-api';
import type { IncomingDocument } from '@precinct/shared-api/suppliers';
import { useProfile } from '@precinct/shared-auth';
import { Facts, formatDate, formatInstant, LinkIfAllowed, listAddress, Section } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { DocumentLink } from '../documents/DocumentLink';
import { incomingPlace } from './incoming-place';
import { useIncomingAddresses } from './use-incoming-addresses';

function BookedAs({ document }: { document: IncomingDocument }): ReactNode {
  const { is_supplier } = useProfile().organization;
  const { booked_as, ap_invoice_id, credit_note_id, contract_id } = document;

  if (is_supplier) {
    if (!ap_invoice_id || !booked_as) return booked_as;
    const to = listAddress('/supplier-portal/invoices', { invoice_number: equals(booked_as) });
    return (
      <LinkIfAllowed access="supplier_account:read" place={{ contract_id, anywhere: true }} to={to}>
        {booked_as}
      </LinkIfAllowed>
    );
  }

  const id = ap_invoice_id ?? credit_note_id;
  if (!id) return booked_as;
  return (
    <DocumentLink type={ap_invoice_id ? 'Invoice' : 'Credit Note'} id={id} contractId={contract_id}>
      {booked_as}
    </DocumentLink>
  );
}

export function IncomingFacts({ document }: { document: IncomingDocument }): ReactElement {
  const addresses = useIncomingAddresses();
  const { contract_id, batch_id, remark } = document;
  const orders = new Map(
    document.lines.flatMap(({ order_id, wo_number }) => (order_id ? [[order_id, wo_number] as const] : [])),
  );

  return (
    <Section title="Details">
      <Facts
        wide={['Remark']}
        items={{
          Date: formatDate(document.document_date),
          Order: [...orders].map(([id, number]) => (
            <div key={id}>
              <LinkIfAllowed access="order:read" place={incomingPlace(document)} to={addresses.order(id)}>
                {number}
              </LinkIfAllowed>
            </div>
          )),
          Lift: document.equipment_tag,
          Location: [document.address, document.postal_code].filter(Boolean).join('\n'),
          Contract: document.contract_name,
          Received: [formatInstant(document.created_at, document.time_zone), document.submitted_by]
            .filter(Boolean)
            .join('\n'),
          'Came by': document.submission_mode,
          Batch: batch_id !== null && (
            <>
              <LinkIfAllowed
                access="batch_submission:read"
                place={{ contract_id }}
                to={`${addresses.batches}/${batch_id}`}
              >
                {document.batch_no}
              </LinkIfAllowed>
              <div className="soft">{document.file_name}</div>
            </>
          ),
          [document.document_type === 'DORJ' ? 'Delivery order' : 'Booked as']: document.booked_as !==
            null && <BookedAs document={document} />,
          Remark: remark !== null && remark,
        }}
      />
    </Section>
  );
}
