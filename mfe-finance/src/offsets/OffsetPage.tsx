import { isZero } from '@precinct/shared-api';
import {
  type Offset,
  offsetLinesApi,
  offsetMoves,
  offsetsApi,
  offsetStatuses,
} from '@precinct/shared-api/finance';
import { useAction, useApi, useCan } from '@precinct/shared-auth';
import {
  DialogButton,
  Facts,
  formatDate,
  formatMoney,
  PrintButton,
  RecordPage,
  Section,
  useRecordId,
} from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { AllocationsSection } from '../allocations/AllocationsSection';
import { unsigned } from '../allocations/allocation-totals';
import { DocumentPage } from '../documents/DocumentPage';
import { isUnapproved } from '../documents/is-unapproved';
import { MoveButtons } from '../documents/moves/MoveButtons';
import { OffsetDialog } from './OffsetDialog';

function OffsetView({ offset }: { offset: Offset }): ReactElement {
  const { id, contract_id, doc_no, difference } = offset;
  const mayUpdate = useCan()('offset_document:update', { contract_id });
  const mayEdit = mayUpdate && isUnapproved(offset);
  const removal = useAction(offsetLinesApi.delete);
  return (
    <DocumentPage
      number={doc_no}
      document={offset}
      tones={offsetStatuses}
      table="offsets"
      mayUpdate={mayUpdate}
      approvedAs="Offset"
      actions={
        <>
          <MoveButtons endpoint={offsetsApi.move} moves={offsetMoves} document={offset} number={doc_no} />
          {mayEdit && (
            <DialogButton label="Edit" icon="edit">
              {(close) => <OffsetDialog offset={offset} onClose={close} />}
            </DialogButton>
          )}
          <PrintButton endpoint={offsetsApi.pdf} input={{ id }} />
        </>
      }
    >
      {isUnapproved(offset) && !isZero(difference) && (
        <Alert
          showIcon
          type="warning"
          role="status"
          title={`Its two sides differ by ${formatMoney(unsigned(difference))}. They must be equal before it is submitted.`}
        />
      )}
      <Section title="Details">
        <Facts
          wide={['Remark']}
          items={{
            Supplier: offset.pay_to_name,
            Contract: offset.contract_name,
            Date: formatDate(offset.doc_date),
            'Created by': offset.created_by_name,
            Remark: offset.remark ?? false,
          }}
        />
      </Section>
      <AllocationsSection
        document={offset}
        totals={{ Difference: difference, Settles: offset.total }}
        mayEdit={mayEdit}
        add={{ endpoint: offsetLinesApi.create, input: { offset_id: id } }}
        remove={(ids) => removal.run({ offset_id: id, ids })}
      />
    </DocumentPage>
  );
}

export default function OffsetPage(): ReactElement {
  return (
    <RecordPage query={useApi(offsetsApi.get, { id: useRecordId() })}>
      {(offset) => <OffsetView offset={offset} />}
    </RecordPage>
  );
}
