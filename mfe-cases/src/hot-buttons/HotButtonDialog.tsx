import { type HotButton, hotButtonAvenues, hotButtonsApi } from '@precinct/shared-api/cases';
import { contractLookups, equipmentApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import {
  ChoiceInput,
  DateInput,
  FieldRow,
  fieldsOf,
  FormDialog,
  messages,
  MomentInput,
  MultiPicker,
  NumberInput,
  Picker,
  useDefaultChoice,
  useDefaultContract,
} from '@precinct/shared-ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(hotButtonsApi.create);

const OPEN_FOR_WORK = { for_work: 'case_hot_button:create' };
const OF_THE_CONTRACT = [
  'property_id',
  'property_ids',
  'service_category_ids',
  'equipment_ids',
  'priority_name',
  'user_id',
  'work_order_id',
];

interface HotButtonDialogProps {
  /** Left out, it records a new one. */
  record?: HotButton;
  onClose: () => void;
  onSaved?: (saved: HotButton) => void;
}

export function HotButtonDialog({ record, onClose, onSaved }: HotButtonDialogProps): ReactElement {
  const [form] = Form.useForm();
  const chosenContract = Form.useWatch<number | undefined>('contract_id', form);
  const contract_id = record?.contract_id ?? chosenContract;
  const property_id = Form.useWatch<number | undefined>('property_id', form);
  const service_category_id = Form.useWatch<number[] | undefined>('service_category_ids', form)?.[0];
  const inContract = contract_id ? { contract_id } : null;
  const { data: priorities } = useApi(
    contractLookups.priorities,
    inContract && { ...inContract, service_category_id },
  );
  const timeZone = useApi(contractLookups.contracts, contract_id ? { id: contract_id } : null).data?.items[0]
    ?.time_zone;
  useDefaultContract(form, contractLookups.contracts, OPEN_FOR_WORK);
  useDefaultChoice(form, 'priority_name', record ? undefined : priorities);
  const several = { params: inContract ?? { contract_id: 0 }, disabled: !inContract };

  return (
    <FormDialog
      title={record ? `Edit ${record.case_number}` : 'New hot-button case'}
      width={1000}
      form={form}
      endpoint={(record ? hotButtonsApi.update : hotButtonsApi.create) as typeof hotButtonsApi.create}
      initial={record ?? { avenue_of_feedback: 'Email' }}
      success={record ? messages.updated : messages.added}
      onClose={onClose}
      onSaved={onSaved}
    >
      <FieldRow>
        {!record && (
          <Field name="contract_id" label="Contract" required>
            <Picker
              lookup={contractLookups.contracts}
              params={OPEN_FOR_WORK}
              empty="None of your contracts is Active"
              onPick={() => form.resetFields(OF_THE_CONTRACT)}
            />
          </Field>
        )}
        <Field name="property_id" label="Main location" required>
          <Picker
            lookup={contractLookups.properties}
            params={inContract}
            placeholder="Block, street or postal code"
          />
        </Field>
        <Field name="division" label="Division" />
      </FieldRow>
      <Field name="feedback_detail" label="Issue" required>
        <Input.TextArea autoSize={{ minRows: 2, maxRows: 8 }} />
      </Field>
      <FieldRow>
        <Field name="property_ids" label="More locations">
          <MultiPicker lookup={contractLookups.properties} {...several} />
        </Field>
        <Field name="other_locations" label="Other locations, in words" />
        <Field name="service_category_ids" label="Service categories">
          <MultiPicker lookup={contractLookups.serviceCategories} {...several} />
        </Field>
        <Field name="equipment_ids" label="Equipment">
          <MultiPicker lookup={equipmentApi.search} {...several} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="requestor_name" label="Raised by" />
        <Field name="avenue_of_feedback" label="Avenue of feedback" required>
          <ChoiceInput choices={hotButtonAvenues} />
        </Field>
        <Field name="nature_of_feedback" label="Nature of feedback" />
        <Field name="reported_at" label={record ? 'Reported' : 'Reported, if not now'}>
          <MomentInput timeZone={record?.time_zone ?? timeZone ?? 'UTC'} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="priority_name" label="Priority">
          <ChoiceInput choices={priorities?.names ?? []} disabled={!inContract} />
        </Field>
        <Field name="user_id" label="Owner">
          <Picker
            lookup={hotButtonsApi.owners}
            params={contract_id && property_id ? { contract_id, property_id } : null}
            placeholder={property_id ? undefined : 'Choose a location'}
            allowClear
          />
        </Field>
        <Field name="expiry_date" label="Expiry date">
          <DateInput />
        </Field>
        <Field name="work_order_id" label="Work order">
          <Picker lookup={hotButtonsApi.orders} params={inContract} allowClear />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="deliverables" label="Deliverables">
          <Input.TextArea autoSize={{ minRows: 2, maxRows: 8 }} />
        </Field>
        <Field name="proposed_timeline" label="Proposed timeline">
          <Input.TextArea autoSize={{ minRows: 2, maxRows: 8 }} />
        </Field>
      </FieldRow>
      {record ? (
        <Field name="completion_rate" label="Completion rate" required>
          <NumberInput suffix="%" disabled={record.status === 'Completed'} />
        </Field>
      ) : (
        <FieldRow>
          <Field name="work_finding" label="Work finding" />
          <Field name="action_taken" label="Action taken" />
        </FieldRow>
      )}
    </FormDialog>
  );
}
