import { caseActionsApi, caseLookups, type CaseRow } from '@precinct/shared-api/cases';
import { fieldsOf, FormDialog, messages, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { caseMessages } from '../../messages';

const Field = fieldsOf(caseActionsApi.link);

interface LinkDialogProps {
  cases: CaseRow[];
  onLinked?: () => void;
  onClose: () => void;
}

export function LinkDialog({ cases, onLinked, onClose }: LinkDialogProps): ReactElement {
  const [first] = cases;
  const isOne = first && cases.length === 1;
  return (
    <FormDialog
      title={isOne ? `Mark ${first.case_number} as a duplicate` : `Mark ${cases.length} cases as duplicates`}
      endpoint={caseActionsApi.link}
      initial={{ ids: cases.map(({ id }) => id) }}
      submitLabel="Link"
      success={messages.updated}
      failure={caseMessages.linkFailed}
      onSaved={onLinked}
      onClose={onClose}
    >
      <Field
        name="parent_case_id"
        label={isOne ? 'It repeats' : 'They repeat'}
        required
        hint="A duplicate follows that case's status, and its requestor is told when the work is done."
      >
        <Picker
          lookup={caseLookups.open}
          params={first ? { contract_id: first.contract_id } : null}
          placeholder="Case number or words"
        />
      </Field>
    </FormDialog>
  );
}
