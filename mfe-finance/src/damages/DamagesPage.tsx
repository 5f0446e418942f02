import {
  type Damages,
  damagesApi,
  damagesMoves,
  damagesStatuses,
  describeBreach,
} from '@precinct/shared-api/finance';
import { useApi, useCan } from '@precinct/shared-auth';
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
import type { ReactElement } from 'react';
import { DocumentLink } from '../documents/DocumentLink';
import { DocumentPage } from '../documents/DocumentPage';
import { MoveButtons } from '../documents/moves/MoveButtons';
import { DamagesDialog } from './DamagesDialog';

const NEXT: Partial<Record<Damages['status'], string>> = {
  Issued: 'To deduct it, put it on a payment voucher or an offset.',
  Disputed: 'It cannot be deducted until it is upheld.',
};

function DamagesView({ damages }: { damages: Damages }): ReactElement {
  const { id, contract_id, ld_number, status, order_id, outstanding } = damages;
  const mayUpdate = useCan()('liquidated_damages:update', { contract_id });
  return (
    <DocumentPage
      number={ld_number}
      document={damages}
      tones={damagesStatuses}
      table="damages"
      mayUpdate={mayUpdate}
      actions={
        <>
          <MoveButtons
            endpoint={damagesApi.move}
            moves={damagesMoves}
            document={damages}
            number={ld_number}
          />
          {mayUpdate && status === 'Draft' && (
            <DialogButton label="Edit" icon="edit">
              {(close) => <DamagesDialog damages={damages} onClose={close} />}
            </DialogButton>
          )}
          <PrintButton endpoint={damagesApi.pdf} input={{ id }} />
        </>
      }
    >
      <Section
        title="Details"
        hint={
          status === 'Issued' && damages.working ? "It comes off the supplier's next voucher." : NEXT[status]
        }
      >
        <Facts
          wide={['Reason', 'Description']}
          items={{
            Reason: damages.reasons,
            Supplier: damages.supplier_name,
            Contract: damages.contract_name,
            Date: formatDate(damages.ld_date),
            Total: formatMoney(damages.total),
            'To deduct': outstanding !== null && formatMoney(outstanding),
            Order: order_id !== null && (
              <DocumentLink type="Order" id={order_id} contractId={contract_id}>
                {damages.order_number}
              </DocumentLink>
            ),
            Source: damages.assessment_id !== null && 'Performance assessment',
            'FM code': damages.fm_code,
            'GL account': damages.gl_code,
            'Created by': damages.created_by_name,
            Description: damages.description ?? false,
          }}
        />
      </Section>
      {damages.working && (
        <Section
          title="Working"
          hint={status === 'Draft' && "It follows the order's clock until it is issued."}
        >
          <Facts
            wide={['Not counted', 'Charge']}
            items={describeBreach(damages.working, damages.time_zone)}
          />
        </Section>
      )}
    </DocumentPage>
  );
}

export default function DamagesPage(): ReactElement {
  return (
    <RecordPage query={useApi(damagesApi.get, { id: useRecordId() })}>
      {(damages) => <DamagesView damages={damages} />}
    </RecordPage>
  );
}
