import { lmuContactsApi, lmuNotificationsApi } from '@precinct/shared-api/suppliers';
import { fieldsOf, MultiPicker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useFormContract } from '../../set-up/ContractField';

const Field = fieldsOf(lmuNotificationsApi.create);

/** The form around it holds the contract whose address book is searched. */
export function RecipientsField(): ReactElement {
  const inContract = useFormContract();
  return (
    <Field
      name="contact_ids"
      label="To"
      required="Choose at least one contact"
      hint="Each gets a mail of their own."
    >
      <MultiPicker
        lookup={lmuContactsApi.search}
        params={inContract ?? { contract_id: 0 }}
        disabled={!inContract}
        placeholder="Search the LMU address book"
        empty="This contract's LMU address book is empty"
      />
    </Field>
  );
}
