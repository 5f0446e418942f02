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

const WORDS = {
  Remark: { title: 'Remarks', noun: 'remark', label: 'Remark' },
  WorkFinding: { title: 'Findings on this order', noun: 'finding', label: 'What was found' },
};

const READERS = [
  { value: 'Remark', label: 'Staff and the supplier' },
  { value: 'InternalRemark', label: 'Staff only' },
];

interface OrderRemarksProps {
  order: Order;
  kind: keyof typeof WORDS;
  canChange: boolean;
}

export function OrderRemarks({ order, kind, canChange }: OrderRemarksProps): ReactElement {
  const [dialog, setDialog] = useState<'new' | Remark>();
  const { title, noun, label } = WORDS[kind];
  const edited = dialog === 'new' ? undefined : dialog;
  const isInternal = (remark?: Remark): boolean => remark?.remark_type === 'InternalRemark';
  const add = (
    <Button icon={<Icon name="add" />} onClick={() => setDialog('new')}>
      Add {noun}
    </Button>
  );
  return (
    <Section title={title} actions={canChange && add}>
      <RemarkList
        remarks={order.remarks.filter(
          (remark) => (isInternal(remark) ? 'Remark' : remark.remark_type) === kind,
        )}
        timeZone={order.time_zone}
        canChange={canChange}
        onEdit={setDialog}
        tagOf={(remark) =>
          isInternal(remark) && <StatusTag status="Staff only" tones={{ 'Staff only': 'warning' }} />
        }
        empty={`No ${noun}s yet.`}
      />
      {dialog && (
        <FormDialog
          title={`${edited ? 'Edit' : 'Add'} ${noun}`}
          endpoint={ordersApi.saveRemark}
          initial={{
            id: order.id,
            remark_type: isInternal(edited) ? 'InternalRemark' : kind,
            ...remarkValues(edited),
          }}
          success={edited ? messages.updated : messages.added}
          onClose={() => setDialog(undefined)}
        >
          <RemarkFields label={label} photos={edited?.photos} />
          {kind === 'Remark' && !edited && (
            <Field name="remark_type" label="Who sees it">
              <Radio.Group aria-label="Who sees it" options={READERS} />
            </Field>
          )}
        </FormDialog>
      )}
    </Section>
  );
}
