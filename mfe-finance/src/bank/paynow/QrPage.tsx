import './paynow.css';
import { type Qr, qrApi, qrStatuses } from '@precinct/shared-api/bank';
import { useApi } from '@precinct/shared-auth';
import {
  Facts,
  formatDate,
  formatMoney,
  Icon,
  LinesTable,
  Page,
  RecordPage,
  Section,
  SplitLayout,
  StatusTag,
  useRecordId,
} from '@precinct/shared-ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { JournalsSection } from '../../documents/JournalsSection';

function Poster({ qr }: { qr: Qr }): ReactElement {
  return (
    <Section
      title="Scan to pay"
      hint={qr.status !== 'Open' && `This code is ${qr.status.toLowerCase()}. Do not hand it out.`}
    >
      <figure className="paynow-poster">
        <img src={qr.image} alt={`PayNow code ${qr.reference}`} />
        <figcaption>
          <strong>PayNow to {qr.payee_name}</strong>
          <span>{qr.description}</span>
          {qr.amount !== null && <strong>{formatMoney(qr.amount)}</strong>}
          <span>Reference {qr.reference}</span>
          {qr.expiry_date !== null && <span>Pay by {formatDate(qr.expiry_date)}</span>}
        </figcaption>
      </figure>
    </Section>
  );
}

function QrView({ qr }: { qr: Qr }): ReactElement {
  const actions = (
    <>
      <Button type="primary" icon={<Icon name="download" />} href={qr.image} download={`${qr.reference}.png`}>
        Download image
      </Button>
      <Button icon={<Icon name="print" />} onClick={() => window.print()}>
        Print
      </Button>
    </>
  );
  return (
    <Page
      title={qr.reference}
      status={<StatusTag status={qr.status} tones={qrStatuses} />}
      actions={qr.status === 'Open' && actions}
    >
      <SplitLayout wideAside aside={<Poster qr={qr} />}>
        <Section title="Details">
          <Facts
            wide={['For', 'Text in the code']}
            items={{
              For: qr.description,
              Contract: qr.contract_name,
              Amount: qr.amount === null ? 'The payer types it' : formatMoney(qr.amount),
              Expires: formatDate(qr.expiry_date),
              'Made by': qr.created_by_name,
              'Text in the code': <code>{qr.payload}</code>,
            }}
          />
        </Section>
        <Section title="Receipts">
          <LinesTable
            lines={qr.receipts}
            totals={{ Received: qr.received }}
            empty="Nothing has been received yet."
            columns={[
              { key: 'received_date', label: 'Date', kind: 'date' },
              { key: 'payer', label: 'From' },
              { key: 'amount', label: 'Amount', kind: 'money' },
            ]}
          />
        </Section>
        <JournalsSection of={qr} />
      </SplitLayout>
    </Page>
  );
}

export default function QrPage(): ReactElement {
  return (
    <RecordPage query={useApi(qrApi.get, { id: useRecordId() })}>{(qr) => <QrView qr={qr} />}</RecordPage>
  );
}
