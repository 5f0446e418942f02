import { casesApi } from '@precinct/shared-api/cases';
import { FormDialog, messages } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import type { CaseDialogProps } from '../actions/case-dialogs';
import { CaseFields } from './CaseFields';
import type { CaseDraft } from './LogCaseDialog';
import { RequestorFields } from './RequestorFields';

export function EditCaseDialog({ record, onClose }: CaseDialogProps): ReactElement {
  const { contract_id, time_zone, custom_fields } = record;
  return (
    <FormDialog
      title={`Edit ${record.case_number}`}
      width={1000}
      endpoint={casesApi.update}
      initial={{ ...record, custom_fields: custom_fields as CaseDraft['custom_fields'] }}
      success={messages.updated}
      onClose={onClose}
    >
      <CaseFields contractId={contract_id} />
      <RequestorFields contractId={contract_id} timeZone={time_zone} />
    </FormDialog>
  );
}
