import { type PaymentSource, vouchersApi } from '@precinct/shared-api/finance';
import { ApiForm, ColumnLayout, FieldRow, Loaded, messages, Page, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { under, VOUCHERS } from '../addresses';
import { SourcesField } from '../allocations/SourcesField';
import { ContractField } from '../documents/fields/ContractField';
import { PayeeFields } from '../documents/fields/PayeeFields';
import { useToday } from '../documents/use-today';
import { useSource } from './use-source';
import { VoucherFields } from './VoucherFields';

const NO_LINES = { pv_line_items: [] };

function VoucherForm({ source }: { source?: PaymentSource }): ReactElement {
  const navigate = useNavigate();
  return (
    <ApiForm
      endpoint={vouchersApi.create}
      initial={{
        client_contract_id: source?.contract_id,
        pay_to_type: source?.pay_to_type ?? 'Supplier',
        pay_to_id: source?.pay_to_id,
        pv_date: useToday(),
        payment_mode: 'Bank Transfer',
        // The form ticks them itself, so that its totals are those that are saved.
        applies_damages: false,
        pv_line_items: source ? [{ source_id: source.id }] : [],
      }}
      submitLabel="Save as draft"
      success={messages.added}
      onCancel={() => void navigate(VOUCHERS)}
      onSaved={(voucher) => void navigate(under(VOUCHERS)(voucher), { replace: true })}
    >
      <ColumnLayout>
        <Section title="Details">
          <FieldRow>
            <ContractField permission="payment_voucher:create" resets={{ ...NO_LINES, pay_to_id: null }} />
            <PayeeFields resets={NO_LINES} />
          </FieldRow>
          <VoucherFields />
        </Section>
        <Section title="Lines" hint="Tick what to pay, and the credit notes and damages to take off it.">
          <SourcesField name="pv_line_items" showsTotals ticksBreaches />
        </Section>
      </ColumnLayout>
    </ApiForm>
  );
}

/** `?invoice=` or `?expense=` starts it with that document. */
export default function NewVoucherPage(): ReactElement {
  const [query] = useSearchParams();
  const [start] = (['Invoice', 'Expense'] as const)
    .map((type) => ({ type, id: Number(query.get(type.toLowerCase())) }))
    .filter(({ id }) => Number.isInteger(id) && id > 0);
  const found = useSource(start ?? null);
  return (
    <Page title="New payment voucher">
      {start ? (
        <Loaded query={found}>{({ items }) => <VoucherForm source={items[0]} />}</Loaded>
      ) : (
        <VoucherForm />
      )}
    </Page>
  );
}
