import type { OutputOf } from '@precinct/shared-api';
import { caseActionsApi, caseLookups, naturesApi, officersTurn } from '@precinct/shared-api/cases';
import { useApi } from '@precinct/shared-auth';
import { FieldRow, fieldsOf, FileInput, FormDialog, messages, Picker, WordsInput } from '@precinct/shared-ui';
import { Flex, Form, Input } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { AddressesInput } from '../../emails/AddressesInput';
import type { CaseDialogProps } from './case-dialogs';

const Field = fieldsOf(caseActionsApi.escalate);

type Draft = OutputOf<typeof caseActionsApi.escalationDraft>;

function EscalateForm({
  record,
  draft: { team, ...draft },
  onClose,
}: CaseDialogProps & { draft: Draft }): ReactElement {
  const { id, contract_id, property_id, is_nlt } = record;
  const [form] = Form.useForm();
  const isEmail = Form.useWatch<boolean | undefined>('is_email', form) ?? true;
  const isSms = Form.useWatch<boolean | undefined>('is_sms', form);
  const mayWait = officersTurn.includes(record.status);
  const mapped = team
    ? `The escalation mapping names ${team}.`
    : 'No escalation mapping fits this case, so say whom it goes to.';

  return (
    <FormDialog
      title={`Escalate ${record.case_number}`}
      width={760}
      form={form}
      endpoint={caseActionsApi.escalate}
      initial={{
        ...draft,
        work_item_id: id,
        is_email: true,
        is_change_case_status: !is_nlt || mayWait,
        nature_feedback_id: record.nature_feedback_id,
      }}
      submitLabel="Escalate"
      success={messages.updated}
      onClose={onClose}
    >
      <Flex gap={24}>
        <Field name="is_email" label="By email" checkbox />
        <Field name="is_sms" label="By SMS" checkbox />
        {(!is_nlt || mayWait) && (
          <Field
            name="is_change_case_status"
            label={is_nlt ? 'Set it to Escalated, and remind the team' : 'Set it to In Progress'}
            checkbox
          />
        )}
      </Flex>
      {isEmail && (
        <>
          <FieldRow>
            <Field name="to" label="To" required hint={is_nlt && mapped}>
              <AddressesInput />
            </Field>
            <Field name="cc" label="Cc">
              <AddressesInput />
            </Field>
          </FieldRow>
          <Field name="subject" label="Subject" required />
          <Field name="body" label="Message" required>
            <Input.TextArea rows={6} />
          </Field>
        </>
      )}
      {isSms && (
        <Field name="sms_to" label="Phone numbers" required>
          <WordsInput />
        </Field>
      )}
      <FieldRow>
        <Field name="person_in_charge_id" label="Hand it over to">
          <Picker lookup={caseLookups.people} params={{ contract_id, property_id }} allowClear />
        </Field>
        <Field name="nature_feedback_id" label="Nature of feedback">
          <Picker lookup={naturesApi.search} params={{ contract_id }} empty="This contract has none" />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="remark" label="Remark" />
        <Field name="files" label="Files">
          <FileInput multiple />
        </Field>
      </FieldRow>
    </FormDialog>
  );
}

export function EscalateDialog(props: CaseDialogProps): ReactNode {
  const { data, isFetchedAfterMount } = useApi(caseActionsApi.escalationDraft, { id: props.record.id });
  return data && isFetchedAfterMount && <EscalateForm {...props} draft={data} />;
}
