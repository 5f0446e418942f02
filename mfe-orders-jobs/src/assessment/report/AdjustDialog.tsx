import { isZero } from '@precinct/shared-api';
import { type AssessmentKey, assessmentsApi, type PropertyScore } from '@precinct/shared-api/assessment';
import { DecimalInput, fieldsOf, formatNumber, FormDialog, messages } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(assessmentsApi.adjust);

interface AdjustDialogProps {
  month: AssessmentKey;
  property: PropertyScore;
  onClose: () => void;
}

export function AdjustDialog({ month, property, onClose }: AdjustDialogProps): ReactElement {
  const { property_id, property_name, adjustment, adjustment_reason } = property;
  const current = isZero(adjustment)
    ? {}
    : { points: formatNumber(adjustment), reason: adjustment_reason ?? '' };
  return (
    <FormDialog
      title={`Adjust the score of ${property_name}`}
      endpoint={assessmentsApi.adjust}
      initial={{ ...month, property_id, ...current }}
      success={messages.updated}
      onClose={onClose}
    >
      <Field
        name="points"
        label="Points"
        required
        hint="5 adds five points, -5 takes them off, and 0 removes the adjustment."
      >
        <DecimalInput />
      </Field>
      <Field name="reason" label="Reason" required>
        <Input.TextArea rows={2} />
      </Field>
    </FormDialog>
  );
}
