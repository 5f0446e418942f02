import { contractLookups, contractSettingsApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { ChoiceInput, FieldRow, fieldsOf, NumberInput, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { SettingsPage } from './SettingsPage';

const Field = fieldsOf(contractSettingsApi.saveGeneral);

export default function GeneralSettingsPage(): ReactElement {
  const { data: priorities } = useApi(contractLookups.priorities, { contract_id: useRecordId() });
  return (
    <SettingsPage
      title="General settings"
      hint="The rules for new cases and orders. Those already raised stay as they are."
      endpoint={contractSettingsApi.saveGeneral}
    >
      <Field
        name="allows_free_lines"
        label="Allow order lines that are not in the schedule of rates"
        checkbox
        hint="An officer can then describe other work and give its price. Otherwise every line must name a rate."
      />
      <Field
        name="requires_category"
        label="Require a category on every case and order"
        checkbox
        hint="The category decides which SLA applies and which suppliers cover the work."
      />
      <Field
        name="expires_automatically"
        label="Expire automatically"
        checkbox
        hint="This contract and its supplier contracts each become Expired on the day after their last term."
      />
      <FieldRow>
        <Field name="default_priority" label="Default priority" hint="What a new case or order starts with.">
          <ChoiceInput choices={priorities?.names ?? []} allowClear placeholder="Automatic" />
        </Field>
        <Field
          name="backdate_days"
          label="Backdating limit"
          hint="How far in the past an order may be dated. 0 allows none."
        >
          <NumberInput suffix="days" placeholder="No limit" />
        </Field>
      </FieldRow>
      <Field
        name="overspend_rule"
        label="Overspending a budget"
        hint="Warn lets an order or an expense exceed what is left of its FM code's budget. Block refuses it."
      >
        <ChoiceInput choices={['Warn', 'Block']} />
      </Field>
    </SettingsPage>
  );
}
