import type { InputOf } from '@precinct/shared-api';
import { type Case, caseLookups, casesApi } from '@precinct/shared-api/cases';
import { contractLookups } from '@precinct/shared-api/contracts';
import { useApi, useCan, useProfile } from '@precinct/shared-auth';
import { ApiForm, fieldsOf, FormDialog, messages, Picker, useDefaultContract } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ComponentProps, ReactElement } from 'react';
import { caseMessages } from '../../messages';
import { CaseFields } from './CaseFields';
import { RequestorFields } from './RequestorFields';
import { SimilarCases } from './SimilarCases';

const Field = fieldsOf(casesApi.create);
const OPEN_FOR_CASES = { for_work: 'case_management:create' };

const OF_CONTRACT = [
  ...['property_id', 'nature_feedback_id', 'service_category_id', 'fault_type_id', 'priority_name'],
  ...['requestor_type_id', 'requestor_company_id', 'person_in_charge_id', 'custom_fields'],
];

export type CaseDraft = Partial<InputOf<typeof casesApi.create>>;

interface LogCaseProps {
  /** What a mail or a call has told already. */
  draft?: CaseDraft;
  onLogged: (logged: Case) => void;
}

function NewCaseFields({ draft }: Pick<LogCaseProps, 'draft'>): ReactElement {
  const form = Form.useFormInstance();
  useDefaultContract(form, contractLookups.contracts, OPEN_FOR_CASES);
  const contract_id = Form.useWatch<number | undefined>('contract_id', form);
  const property_id = Form.useWatch<number | null>('property_id', form);
  const { data: rules } = useApi(contractLookups.workRules, contract_id ? { contract_id } : null);
  const isTenant = useProfile().kind === 'tenant';
  const mayUpdate = useCan()('case_management:update');
  return (
    <>
      <CaseFields contractId={contract_id}>
        <Field name="contract_id" label="Contract" required>
          <Picker
            lookup={contractLookups.contracts}
            params={OPEN_FOR_CASES}
            disabled={Boolean(draft?.email_id)}
            empty="None of your contracts is Active"
            onPick={() => OF_CONTRACT.forEach((name) => form.setFieldValue(name, undefined))}
          />
        </Field>
      </CaseFields>
      <SimilarCases mayLink={mayUpdate} />
      {!isTenant && (
        <RequestorFields contractId={contract_id} timeZone={rules?.time_zone ?? 'UTC'}>
          {mayUpdate && (
            <Field name="person_in_charge_id" label="Person in charge">
              <Picker
                lookup={caseLookups.people}
                params={contract_id && property_id ? { contract_id, property_id } : null}
                placeholder="The officer on duty"
                allowClear
              />
            </Field>
          )}
        </RequestorFields>
      )}
    </>
  );
}

function formFor({ draft, onLogged }: LogCaseProps): ComponentProps<typeof ApiForm<typeof casesApi.create>> {
  return {
    endpoint: casesApi.create,
    initial: { avenue_of_feedback: 'Phone', ...draft },
    toInput: (values) => ({ ...values, parent_case_id: values.parent_case_id || null }),
    submitLabel: 'Log case',
    failure: caseMessages.sendFailed,
    onSaved: onLogged,
    children: <NewCaseFields draft={draft} />,
  };
}

export function LogCaseForm(props: LogCaseProps): ReactElement {
  return <ApiForm {...formFor(props)} />;
}

export function LogCaseDialog({ onClose, ...props }: LogCaseProps & { onClose: () => void }): ReactElement {
  return (
    <FormDialog
      {...formFor(props)}
      title="New case"
      width={1000}
      success={messages.added}
      onClose={onClose}
    />
  );
}
