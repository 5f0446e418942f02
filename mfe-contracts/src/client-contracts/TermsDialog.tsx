import './client-contracts.css';
import { addDays, field } from '@precinct/shared-api';
import type { contractsApi, supplierContractsApi, Term } from '@precinct/shared-api/contracts';
import { DateInput, FormDialog, Icon, messages } from '@precinct/shared-ui';
import { Button, Form } from 'antd';
import type { ReactElement } from 'react';

const REQUIRED = [{ required: true, message: 'Required' }];

export interface TermsDialogProps {
  contract: { id: number; version: number; contract_terms: Term[] };
  endpoint: typeof contractsApi.saveTerms | typeof supplierContractsApi.saveTerms;
  onClose: () => void;
}

/** A renewal usually runs for a year from the day after the last term. */
function renewalOf(last: Partial<Term> | undefined): Partial<Term> {
  const end = field.date.safeParse(last?.end_date).data;
  if (!end) return {};
  const start_date = addDays(end, 1);
  const anniversary = new Date(start_date);
  anniversary.setUTCFullYear(anniversary.getUTCFullYear() + 1);
  return { start_date, end_date: addDays(anniversary.toISOString(), -1) };
}

export function TermsDialog({
  contract: { id, version, contract_terms },
  endpoint,
  onClose,
}: TermsDialogProps): ReactElement {
  const [form] = Form.useForm<{ contract_terms: Partial<Term>[] }>();
  const lastTerm = (): Partial<Term> | undefined => form.getFieldsValue().contract_terms.at(-1);
  return (
    <FormDialog
      title="Change terms"
      width={480}
      form={form}
      endpoint={endpoint}
      initial={{ id, version, contract_terms }}
      success={messages.updated}
      onClose={onClose}
    >
      <p className="soft" style={{ marginBottom: 12 }}>
        Each row is a term's first and last day. Terms may not overlap.
      </p>
      <Form.List name="contract_terms">
        {(rows, { add, remove }, { errors }) => (
          <>
            {rows.map(({ key, name: at }) => (
              <div key={key} className="term-row">
                <Form.Item name={[at, 'start_date']} rules={REQUIRED}>
                  <DateInput aria-label={`Start of term ${at + 1}`} />
                </Form.Item>
                <Form.Item name={[at, 'end_date']} rules={REQUIRED}>
                  <DateInput aria-label={`End of term ${at + 1}`} />
                </Form.Item>
                <Button
                  type="text"
                  aria-label={`Remove term ${at + 1}`}
                  icon={<Icon name="close" />}
                  disabled={rows.length === 1}
                  onClick={() => remove(at)}
                />
              </div>
            ))}
            <Form.Item>
              <Button icon={<Icon name="add" />} onClick={() => add(renewalOf(lastTerm()))}>
                Add a term
              </Button>
              <Form.ErrorList errors={errors} />
            </Form.Item>
          </>
        )}
      </Form.List>
    </FormDialog>
  );
}
