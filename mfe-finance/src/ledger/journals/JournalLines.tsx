import './journal-form.css';
import { isZero } from '@precinct/shared-api';
import { fmCodesApi } from '@precinct/shared-api/contracts';
import { chartApi, type JournalLineInput } from '@precinct/shared-api/ledger';
import { DecimalInput, formatMoney, Icon, Picker } from '@precinct/shared-ui';
import { Alert, Button, Form, Input } from 'antd';
import { type ReactElement, useEffect } from 'react';
import { useFormContract } from '../../documents/fields/use-form-value';
import { balanceOf, BLANK_LINE } from './journal-lines';

/** Validating is what clears an error that the server put on a field. */
const ALWAYS_VALID = [{ validator: (): Promise<void> => Promise.resolve() }];

function JournalLine({ at, onRemove }: { at: number; onRemove?: () => void }): ReactElement {
  const contract = useFormContract('contract_id');
  const label = (text: string): { 'aria-label': string } => ({ 'aria-label': `${text}, line ${at + 1}` });
  return (
    <div className="journal-line">
      <Form.Item name={[at, 'account_id']} rules={[{ required: true, message: 'Required' }]}>
        <Picker
          {...label('Account')}
          lookup={chartApi.search}
          params={contract && { ...contract, direct: true }}
          placeholder={contract ? undefined : 'Choose the contract first'}
          empty="No account allows direct posting"
        />
      </Form.Item>
      <Form.Item name={[at, 'description']} rules={ALWAYS_VALID}>
        <Input {...label('Description')} autoComplete="off" placeholder="As the journal's" />
      </Form.Item>
      <Form.Item name={[at, 'fm_code_id']} rules={ALWAYS_VALID}>
        <Picker
          {...label('FM code')}
          lookup={fmCodesApi.search}
          params={contract}
          placeholder="None"
          allowClear
        />
      </Form.Item>
      <Form.Item name={[at, 'debit']} rules={ALWAYS_VALID} dependencies={[['lines', at, 'credit']]}>
        <DecimalInput money {...label('Debit')} />
      </Form.Item>
      <Form.Item name={[at, 'credit']} rules={ALWAYS_VALID} dependencies={[['lines', at, 'debit']]}>
        <DecimalInput money {...label('Credit')} />
      </Form.Item>
      <Button
        type="text"
        {...label('Remove')}
        icon={<Icon name="close" />}
        disabled={!onRemove}
        onClick={onRemove}
      />
    </div>
  );
}

function describeDifference(difference: string): string {
  if (isZero(difference)) return 'Debits equal credits';
  const [more, less] = difference.startsWith('-') ? ['Credits', 'debits'] : ['Debits', 'credits'];
  return `${more} exceed ${less} by ${formatMoney(difference.replace('-', ''))}`;
}

export function JournalLines(): ReactElement {
  const form = Form.useFormInstance();
  const lines = Form.useWatch<JournalLineInput[] | undefined>('lines', { form, preserve: true }) ?? [];
  const { debit, credit, difference } = balanceOf(lines);
  // Typing in a line does not validate the list.
  useEffect(() => form.setFields([{ name: 'lines', errors: [] }]), [form, difference]);
  return (
    <Form.List name="lines" rules={ALWAYS_VALID}>
      {(rows, { add, remove }, { errors }) => (
        <div className="figures">
          <div className="journal-line heading" aria-hidden>
            <span>Account</span> <span>Description</span> <span>FM code</span> <span>Debit</span>{' '}
            <span>Credit</span>
          </div>
          {rows.map(({ key, name: at }) => (
            <JournalLine key={key} at={at} onRemove={rows.length > 1 ? () => remove(at) : undefined} />
          ))}
          <div className="journal-line sums">
            <Button icon={<Icon name="add" />} onClick={() => add(BLANK_LINE)}>
              Add a line
            </Button>
            <div role="status">
              {!(isZero(debit) && isZero(credit)) && (
                <span className={`status status-${isZero(difference) ? 'success' : 'warning'}`}>
                  {describeDifference(difference)}
                </span>
              )}
            </div>
            <strong>{formatMoney(debit)}</strong>
            <strong>{formatMoney(credit)}</strong>
          </div>
          {errors.length > 0 && <Alert type="error" showIcon title={errors} style={{ marginBottom: 14 }} />}
        </div>
      )}
    </Form.List>
  );
}
