import { jobActionsApi } from '@precinct/shared-api/jobs';
import { type Inspection, riskLevels, safetyFindingsApi } from '@precinct/shared-api/safety';
import {
  ChoiceInput,
  FieldRow,
  fieldsOf,
  FormDialog,
  messages,
  Picker,
  RemarkFields,
} from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(safetyFindingsApi.save);

interface FindingDialogProps {
  inspection: Inspection;
  /** The one to change. */
  finding?: Inspection['findings'][number];
  onClose: () => void;
}

export function FindingDialog({ inspection, finding, onClose }: FindingDialogProps): ReactElement {
  const { id, contract_id, supplier_id } = inspection;
  return (
    <FormDialog
      title={finding ? 'Edit finding' : 'Add finding'}
      width={680}
      endpoint={safetyFindingsApi.save}
      initial={{ ...finding, safety_job_id: id, photos: [] }}
      success={finding ? messages.updated : messages.added}
      onClose={onClose}
    >
      <RemarkFields label="Finding" required photos={finding?.photos} />
      <FieldRow>
        <Field name="risk_level" label="Risk level" required>
          <ChoiceInput choices={Object.keys(riskLevels)} />
        </Field>
        <Field name="responsible_person_by_id" label="Responsible person">
          <Picker
            allowClear
            lookup={jobActionsApi.people}
            params={{ contract_id, supplier_id: supplier_id ?? undefined }}
          />
        </Field>
      </FieldRow>
      <Field name="infringement_information" label="Infringement" hint="The rule that was broken, if any." />
      <FieldRow>
        <Field name="corrective_action" label="Corrective action">
          <Input.TextArea rows={2} />
        </Field>
        <Field name="preventive_action" label="Preventive action">
          <Input.TextArea rows={2} />
        </Field>
      </FieldRow>
    </FormDialog>
  );
}
