import { type RateDetail, ratesApi, rateStatuses } from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  ApiForm,
  AttachmentsCard,
  ColumnLayout,
  formatDate,
  formatMoney,
  messages,
  Page,
  RecordPage,
  Section,
  Slot,
  StatusTag,
  useRecordId,
} from '@precinct/shared-ui';
import { ConfigProvider, Form } from 'antd';
import { type ReactElement, useEffect } from 'react';
import { ContractTrail } from '../trees/ContractTrail';
import { DatedPrices } from './DatedPrices';
import { RateTabs } from './form/RateTabs';

/** For those who may only read a rate, its disabled fields are the page. */
const LEGIBLE = { token: { colorTextDisabled: 'var(--text)' } };

function describePrice(rate: RateDetail): string {
  const price = `${formatMoney(rate.unit_price)} / ${rate.unit_of_measurement}`;
  return rate.next_unit_price === null
    ? price
    : `${price}, then ${formatMoney(rate.next_unit_price)} from ${formatDate(rate.next_effective_date)}`;
}

function RateView({ rate }: { rate: RateDetail }): ReactElement {
  const { id, contract_id, effective_date, unit_price } = rate;
  const mayChange = useCan()('sor:update', { contract_id });
  const [form] = Form.useForm();
  // The list below changes prices too, and a form that kept the old one would put it back.
  useEffect(() => form.setFieldsValue({ effective_date, unit_price }), [form, effective_date, unit_price]);
  return (
    <Page
      title={rate.sor_code}
      status={<StatusTag status={rate.status} tones={rateStatuses} />}
      actions={<Slot name="record.history" props={{ table: 'sor_items', id: rate.id }} />}
      subtitle={
        <>
          {rate.name} · {describePrice(rate)} ·{' '}
          <ContractTrail contract_id={contract_id} tab="sor" label="Rates" />
        </>
      }
    >
      <ColumnLayout>
        <Section title="Details">
          <ApiForm
            form={form}
            endpoint={ratesApi.update}
            initial={rate}
            readOnly={!mayChange}
            success={messages.updated}
            onSaved={(saved) => form.setFieldsValue(saved)}
          >
            <ConfigProvider theme={mayChange ? undefined : LEGIBLE}>
              <RateTabs contract_id={contract_id} isSaved />
            </ConfigProvider>
          </ApiForm>
        </Section>
        <Section title="Dated prices" hint="An order takes the price in force on its date, and keeps it.">
          <DatedPrices contract_id={contract_id} sor_item_id={id} />
        </Section>
        <AttachmentsCard ownerType="sor_items" ownerId={id} canChange={mayChange} />
      </ColumnLayout>
    </Page>
  );
}

export default function RatePage(): ReactElement {
  return (
    <RecordPage query={useApi(ratesApi.get, { id: useRecordId('rateId') })}>
      {(rate) => <RateView key={rate.id} rate={rate} />}
    </RecordPage>
  );
}
