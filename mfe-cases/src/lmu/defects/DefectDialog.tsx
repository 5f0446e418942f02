import { type DefectReport, defectReportsApi, defectSeverities } from '@precinct/shared-api/suppliers';
import {
  ChoiceInput,
  DateInput,
  FieldRow,
  fieldsOf,
  FileInput,
  FormDialog,
  messages,
} from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { LiftFields } from '../LiftFields';

const Field = fieldsOf(defectReportsApi.create);

interface DefectDialogProps {
  /** Left out, it reports a new one. */
  defect?: DefectReport;
  onClose: () => void;
  onSaved?: (saved: DefectReport) => void;
}

export function DefectDialog({ defect, onClose, onSaved }: DefectDialogProps): ReactElement {
  const { id, version, finding, severity = 'Minor', found_date } = defect ?? {};
  const initial = { id, version, finding, severity, found_date };
  return (
    <FormDialog
      title={defect ? `Edit ${defect.defect_number}` : 'Report a defect'}
      endpoint={
        (defect ? defectReportsApi.update : defectReportsApi.create) as typeof defectReportsApi.create
      }
      initial={initial}
      success={defect ? messages.updated : messages.added}
      onClose={onClose}
      onSaved={onSaved}
    >
      {!defect && <LiftFields />}
      <Field name="finding" label="Finding" required>
        <Input.TextArea autoSize={{ minRows: 3, maxRows: 10 }} />
      </Field>
      <FieldRow>
        <Field name="severity" label="Severity" required>
          <ChoiceInput choices={Object.keys(defectSeverities)} />
        </Field>
        <Field name="found_date" label="Found" hint={!defect && 'Today, if left empty.'}>
          <DateInput />
        </Field>
      </FieldRow>
      <Field name="new_photos" label={defect ? 'More photos' : 'Photos'}>
        <FileInput multiple />
      </Field>
    </FormDialog>
  );
}
