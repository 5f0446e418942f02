import { type Voucher, voucherLinesApi, vouchersApi, voucherStatuses } from '@precinct/shared-api/finance';
import { useAction, useApi, useCan } from '@precinct/shared-auth';
import {
  Facts,
  formatDate,
  LinkIfAllowed,
  PrintButton,
  RecordPage,
  Section,
  useRecordId,
} from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { PAYMENT_FILES } from '../addresses';
import { AllocationsSection } from '../allocations/AllocationsSection';
import { DocumentPage } from '../documents/DocumentPage';
import { isUnapproved } from '../documents/is-unapproved';
import { VoucherActions } from './VoucherActions';

function VoucherView({ voucher }: { voucher: Voucher }): ReactElement {
  const { id, contract_id, status, payment_file_id, why_no_transfer } = voucher;
  const mayUpdate = useCan()('payment_voucher:update', { contract_id });
  const removal = useAction(voucherLinesApi.delete);
  const awaitsTransfer =
    voucher.payment_mode === 'Bank Transfer' &&
    payment_file_id === null &&
    status !== 'Paid' &&
    status !== 'Cancelled';
  return (
    <DocumentPage
      number={voucher.pv_number}
      document={voucher}
      tones={voucherStatuses}
      table="payment_vouchers"
      mayUpdate={mayUpdate}
      approvedAs="Payment Voucher"
      actions={
        <>
          {mayUpdate && <VoucherActions voucher={voucher} />}
          <PrintButton endpoint={vouchersApi.pdf} input={{ id }} />
        </>
      }
    >
      {awaitsTransfer && why_no_transfer && (
        <Alert
          showIcon
          type="warning"
          role="status"
          title="It cannot go into a bank file"
          description={why_no_transfer}
        />
      )}
      <Section title="Details">
        <Facts
          wide={['Remark']}
          items={{
            Payee: voucher.pay_to_name,
            'Creditor code': voucher.creditor_code,
            Contract: voucher.contract_name,
            Date: formatDate(voucher.pv_date),
            'Paid by': voucher.payment_mode,
            'Bank account': awaitsTransfer && voucher.bank_account,
            'Bank file': payment_file_id !== null && (
              <LinkIfAllowed
                access="uob_payment:read"
                place={{ contract_id }}
                to={`${PAYMENT_FILES}/${payment_file_id}`}
              >
                {voucher.payment_file_name}
              </LinkIfAllowed>
            ),
            'Cheque no.': voucher.cheque_number ?? false,
            'Cheque date': voucher.cheque_date !== null && formatDate(voucher.cheque_date),
            'Paid on': voucher.paid_date !== null && formatDate(voucher.paid_date),
            'Payment reference': voucher.payment_reference ?? false,
            Reference: voucher.pv_references ?? false,
            'Billing address': voucher.billing_address ?? false,
            'Created by': voucher.created_by_name,
            Remark: voucher.remark ?? false,
          }}
        />
      </Section>
      <AllocationsSection
        document={voucher}
        totals={{ Amount: voucher.amount, GST: voucher.gst, Total: voucher.total }}
        mayEdit={mayUpdate && isUnapproved(voucher)}
        add={{ endpoint: voucherLinesApi.create, input: { payment_voucher_id: id } }}
        remove={(ids) => removal.run({ payment_voucher_id: id, ids })}
      />
    </DocumentPage>
  );
}

export default function VoucherPage(): ReactElement {
  return (
    <RecordPage query={useApi(vouchersApi.get, { id: useRecordId() })}>
      {(voucher) => <VoucherView voucher={voucher} />}
    </RecordPage>
  );
}
