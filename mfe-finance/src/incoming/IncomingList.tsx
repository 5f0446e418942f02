import { type IncomingDocumentRow, incomingDocumentsApi } from '@precinct/shared-api/suppliers';
import { useProfile } from '@precinct/shared-auth';
import { type ListColumn, ListScreen, NewAction } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { under } from '../addresses';
import { VerdictAction } from './VerdictAction';
import { SubmitDocumentDialog } from './submit/SubmitDocumentDialog';
import { useIncomingAddresses } from './use-incoming-addresses';

const columnsWith = (party: ListColumn<IncomingDocumentRow>): ListColumn<IncomingDocumentRow>[] => [
  { key: 'document_number', width: 130 },
  { key: 'document_type', width: 94 },
  { key: 'status', width: 100 },
  party,
  { key: 'wo_number', width: 152 },
  { key: 'document_date', width: 108 },
  { key: 'progress', width: 170, grow: true },
  { key: 'finding_count', width: 88 },
  { key: 'total_price', width: 100 },
];

const staffColumns = columnsWith({ key: 'lift_company', width: 110, grow: true });
const supplierColumns = columnsWith({ key: 'equipment_tag', width: 110 });

export default function IncomingList({ endorsedOnly }: { endorsedOnly?: boolean }): ReactElement {
  const { documents } = useIncomingAddresses();
  const { is_supplier } = useProfile().organization;
  const [isSubmitting, setSubmitting] = useState(false);

  return (
    <>
      <ListScreen
        name={is_supplier ? 'lmu-incoming-documents' : 'table-incoming-documents'}
        list={incomingDocumentsApi.list}
        export={incomingDocumentsApi.export}
        params={{ endorsed_dorjs: endorsedOnly }}
        columns={is_supplier ? supplierColumns : staffColumns}
        link={under(documents)}
        empty={
          endorsedOnly
            ? 'A DORJ appears here once it is endorsed.'
            : 'DORJs and invoices are submitted after the work, one by one or as a batch.'
        }
      >
        <NewAction
          endpoint={incomingDocumentsApi.create}
          label="Submit a document"
          onClick={() => setSubmitting(true)}
        />
        {!is_supplier && !endorsedOnly && (
          <>
            <VerdictAction to="Accepted" />
            <VerdictAction to="Endorsed" />
            <VerdictAction to="Rejected" />
          </>
        )}
      </ListScreen>
      {isSubmitting && <SubmitDocumentDialog type="DORJ" onClose={() => setSubmitting(false)} />}
    </>
  );
}
