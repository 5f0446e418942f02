import { contractLookups } from '@precinct/shared-api/contracts';
import {
  eventTriggers,
  noticeModules,
  noticeSubjects,
  webhookEvents,
  webhooksApi,
} from '@precinct/shared-api/notifications';
import { FieldRow, fieldsOf, Picker } from '@precinct/shared-ui';
import { Select } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(webhooksApi.create);

const EVENT_GROUPS = noticeModules
  .map((module) => ({
    label: module,
    options: webhookEvents
      .filter((key) => noticeSubjects[eventTriggers[key].subject].module === module)
      .map((key) => ({ value: key, label: eventTriggers[key].name })),
  }))
  .filter(({ options }) => options.length > 0);

export function WebhookFields(): ReactElement {
  return (
    <>
      <FieldRow>
        <Field name="name" label="Name" required />
        <Field name="contract_id" label="Only for">
          <Picker lookup={contractLookups.contracts} params={{}} allowClear placeholder="Every contract" />
        </Field>
      </FieldRow>
      <Field name="url" label="Address" required hint="Each event is posted to it as JSON." />
      <Field name="events" label="Events" required="Choose at least one event">
        <Select
          mode="multiple"
          placeholder="Type to search"
          showSearch={{ optionFilterProp: 'label' }}
          virtual={false}
          options={EVENT_GROUPS}
        />
      </Field>
      <Field name="active" label="Active" checkbox />
    </>
  );
}
