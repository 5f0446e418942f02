import { fates, type PaymentFile, paymentFilesApi, paymentFileStatuses } from '@precinct/shared-api/bank';
import { useApi, useCan, useProfile } from '@precinct/shared-auth';
import {
  Facts,
  formatDate,
  LinesTable,
  Page,
  RecordPage,
  Section,
  SplitLayout,
  StatusTag,
  Timeline,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { VOUCHERS } from '../../addresses';
import { PaymentFileActions } from './PaymentFileActions';

function PaymentFileView({ file }: { file: PaymentFile }): ReactElement {
  const { time_zone } = useProfile();
  const mayOpenVouchers = useCan()('payment_voucher:read');
  return (
    <Page
      title={file.file_name}
      status={<StatusTag status={file.status} tones={paymentFileStatuses} />}
      actions={<PaymentFileActions file={file} />}
    >
      <SplitLayout aside={<Timeline of={{ timeline: file.timeline, time_zone }} />}>
        <Section title="Details">
          <Facts
            items={{
              Company: file.company_name,
              Mode: file.mode,
              'Value date': formatDate(file.value_date),
              'Reference on the statement': file.bulk_reference,
              Hash: file.hash,
              'Made by': file.created_by_name,
            }}
          />
        </Section>
        <Section title="Payments">
          <LinesTable
            lines={file.payments}
            totals={{ Accepted: file.accepted_total, Total: file.total }}
            columns={[
              {
                key: 'pv_number',
                label: 'Voucher no.',
                width: 140,
                render: ({ voucher_id, pv_number }) =>
                  mayOpenVouchers ? <Link to={`${VOUCHERS}/${voucher_id}`}>{pv_number}</Link> : pv_number,
              },
              { key: 'payee_name', label: 'Payee' },
              {
                key: 'bank_account_number',
                label: 'Account',
                render: (row) => `${row.bank_bic} ${row.bank_account_number}`,
              },
              {
                key: 'fate',
                label: 'Result',
                render: ({ fate, reason }) => (
                  <>
                    <StatusTag status={fate} tones={fates} />
                    <div className="soft">{reason}</div>
                  </>
                ),
              },
              { key: 'amount', label: 'Amount', kind: 'money' },
            ]}
          />
        </Section>
      </SplitLayout>
    </Page>
  );
}

export default function PaymentFilePage(): ReactElement {
  return (
    <RecordPage query={useApi(paymentFilesApi.get, { id: useRecordId() })}>
      {(file) => <PaymentFileView file={file} />}
    </RecordPage>
  );
}
