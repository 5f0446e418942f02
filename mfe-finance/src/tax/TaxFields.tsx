import { type TaxCode, taxApi } from '@precinct/shared-api/finance';
import { DateInput, DecimalInput, FieldRow, fieldsOf, Icon } from '@precinct/shared-ui';
import { Button, Flex, Form } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(taxApi.create);
const REQUIRED = [{ required: true, message: 'Required' }];

function Version({ at, onRemove }: { at: number; onRemove?: () => void }): ReactElement {
  const isUsed = Form.useFormInstance().getFieldValue(['versions', at, 'is_used']) === true;
  const label = (text: string): { 'aria-label': string } => ({ 'aria-label': `${text}, version ${at + 1}` });
  return (
    <Flex gap={12}>
      <Form.Item name={[at, 'effective_date']} rules={REQUIRED} style={{ flex: 1 }}>
        <DateInput {...label('In force from')} disabled={isUsed} />
      </Form.Item>
      <Form.Item name={[at, 'rate']} rules={REQUIRED} style={{ flex: 1 }}>
        <DecimalInput {...label('Rate')} placeholder="Rate (%)" disabled={isUsed} />
      </Form.Item>
      <Button
        type="text"
        {...label('Remove')}
        icon={<Icon name="close" />}
        disabled={isUsed || !onRemove}
        onClick={onRemove}
      />
    </Flex>
  );
}

export function TaxFields({ tax }: { tax?: TaxCode }): ReactElement {
  return (
    <>
      <FieldRow>
        {!tax && <Field name="code" label="Tax code" required />}
        <Field name="name" label="Name" required />
      </FieldRow>
      <p className="soft" style={{ marginBottom: 8 }}>
        Each rate, in percent, holds from its date until the next. One that documents have used cannot be
        changed.
      </p>
      <Form.List name="versions">
        {(rows, { add, remove }) => (
          <>
            {rows.map(({ key, name: at }) => (
              <Version key={key} at={at} onRemove={rows.length > 1 ? (): void => remove(at) : undefined} />
            ))}
            <Button icon={<Icon name="add" />} onClick={() => add({})}>
              Add a rate
            </Button>
          </>
        )}
      </Form.List>
    </>
  );
}
