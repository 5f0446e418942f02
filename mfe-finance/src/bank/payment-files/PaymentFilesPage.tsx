import { type PaymentFileRow, paymentFilesApi, type ReadyVoucher } from '@precinct/shared-api/bank';
import { useCan } from '@precinct/shared-auth';
import { ColumnLayout, type ListColumn, ListScreen, Page, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { under, VOUCHERS } from '../../addresses';
import { OwnAccountNote } from '../OwnAccountNote';
import { MakeFileAction } from './MakeFileAction';
import { UploadResultButton } from './UploadResultButton';

const readyColumns: ListColumn<ReadyVoucher>[] = [
  { key: 'pv_number', width: 136 },
  { key: 'pay_to_name', width: 150, grow: true },
  { key: 'company_name', width: 130, grow: true },
  { key: 'bank_account', width: 210 },
  { key: 'why_no_transfer', width: 250, grow: true },
  { key: 'total', width: 112 },
];

const fileColumns: ListColumn<PaymentFileRow>[] = [
  { key: 'file_name', width: 150 },
  { key: 'status', width: 112 },
  { key: 'company_name', width: 170, grow: true },
  { key: 'mode', width: 86 },
  { key: 'value_date', width: 116 },
  { key: 'payment_count', width: 104 },
  { key: 'total', width: 120 },
  { key: 'accepted_total', width: 120 },
];

export default function PaymentFilesPage(): ReactElement {
  const can = useCan();
  return (
    <Page
      title="Payment files"
      subtitle={
        <>
          Make a file, give it to UOB, then upload the result that the bank sends back. <OwnAccountNote />
        </>
      }
      actions={<UploadResultButton />}
    >
      <ColumnLayout>
        <Section title="Ready to transfer">
          <ListScreen
            embedded
            name="uob-ready-vouchers"
            list={paymentFilesApi.ready}
            columns={readyColumns}
            link={can('payment_voucher:read') ? under(VOUCHERS) : undefined}
            empty="A voucher that is paid by bank transfer appears here once it is approved."
          >
            <MakeFileAction />
          </ListScreen>
        </Section>
        <Section title="Files">
          <ListScreen
            embedded
            name="uob-payment"
            list={paymentFilesApi.list}
            columns={fileColumns}
            link={under(useLocation().pathname)}
            empty="Select vouchers above to make the first."
          />
        </Section>
      </ColumnLayout>
    </Page>
  );
}
