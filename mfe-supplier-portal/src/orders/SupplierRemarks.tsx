import { type Order, ordersApi } from '@precinct/shared-api/orders';
import type { Remark } from '@precinct/shared-api/platform';
import {
  fieldsOf,
  FormDialog,
  Icon,
  messages,
  RemarkFields,
  RemarkList,
  remarkValues,
  Section,
  StatusTag,
} from '@precinct/shared-ui';
import { Button, Radio } from 'antd';
import { type ReactElement, useState } from 'react';

const Field = fieldsOf(ordersApi.saveRemark);

const KINDS = [
  { value: 'Remark', label: 'A remark' },
  { value: 'WorkFinding', label: 'Something found on site' },
];

const isFinding = (remark?: Remark): boolean => remark?.remark_type === 'WorkFinding';

export function SupplierRemarks({ order, canChange }: { order: Order; canChange: boolean }): ReactElement {
  const [dialog, setDialog] = useState<'new' | Remark>();
  const edited = dialog === 'new' ? undefined : dialog;
  const add = (
    <Button icon={<Icon name="add" />} onClick={() => setDialog('new')}>
      Add remark
    </Button>
  );
  return (
    <Section title="Remarks" actions={canChange && add}>
      <RemarkList
        remarks={order.remarks}
        timeZone={order.time_zone}
        canChange={canChange}
        onEdit={setDialog}
        tagOf={(remark) => isFinding(remark) && <StatusTag status="Finding" tones={{}} />}
        empty="No remarks yet."
      />
      {dialog && (
        <FormDialog
          title={edited ? 'Edit remark' : 'Add remark'}
          endpoint={ordersApi.saveRemark}
          initial={{
            id: order.id,
            remark_type: isFinding(edited) ? 'WorkFinding' : 'Remark',
            ...remarkValues(edited),
          }}
          success={edited ? messages.updated : messages.added}
          onClose={() => setDialog(undefined)}
        >
          {!edited && (
            <Field name="remark_type" label="Kind">
              <Radio.Group aria-label="Kind" options={KINDS} />
            </Field>
          )}
          <RemarkFields photos={edited?.photos} />
        </FormDialog>
      )}
    </Section>
  );
}
