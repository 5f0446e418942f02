import '../assessment.css';
import {
  assessmentsApi,
  type Feedback,
  type PropertyScore,
  sourceLabels,
} from '@precinct/shared-api/assessment';
import { useApi } from '@precinct/shared-auth';
import {
  ApiForm,
  DecimalInput,
  formatMoney,
  formatNumber,
  messages,
  useDebounced,
} from '@precinct/shared-ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import type { Assessment } from '../AssessmentFrame';

/** Validating is what clears an error that the server put on a field. */
const OPTIONAL = [{ required: false }];

const feedbackOf = ({ property_id, sources: { rc, sm }, remarks }: PropertyScore): Feedback => ({
  property_id,
  feedback_from_rc: rc.percent && formatNumber(rc.percent),
  feedback_from_sm: sm.percent && formatNumber(sm.percent),
  remarks,
});

function Cell({ label, text }: { label: string; text?: string | null }): ReactElement {
  return (
    <span>
      <span className="visually-hidden">{label} </span>
      {text || '-'}
    </span>
  );
}

interface FeedbackRowProps {
  at: number;
  property: PropertyScore;
  mayEnter: boolean;
}

function FeedbackRow({ at, property, mayEnter }: FeedbackRowProps): ReactElement {
  const { feedback_from_rc, feedback_from_sm, remarks } = feedbackOf(property);
  const label = (text: string): { 'aria-label': string } => ({
    'aria-label': `${text}, ${property.property_name}`,
  });
  return (
    <div className="feedback-row">
      <span>{property.property_name}</span>
      {mayEnter ? (
        <>
          <Form.Item name={['feedback', at, 'feedback_from_rc']} rules={OPTIONAL}>
            <DecimalInput {...label(sourceLabels.rc)} />
          </Form.Item>
          <Form.Item name={['feedback', at, 'feedback_from_sm']} rules={OPTIONAL}>
            <DecimalInput {...label(sourceLabels.sm)} />
          </Form.Item>
          <Form.Item name={['feedback', at, 'remarks']} rules={OPTIONAL}>
            <Input {...label('Remarks')} autoComplete="off" />
          </Form.Item>
        </>
      ) : (
        <>
          <Cell label={sourceLabels.rc} text={feedback_from_rc} />
          <Cell label={sourceLabels.sm} text={feedback_from_sm} />
          <Cell label="Remarks" text={remarks} />
        </>
      )}
      <Cell label="Score" text={formatNumber(property.score)} />
      <Cell label="Deduction" text={formatMoney(property.score_deduction)} />
    </div>
  );
}

export function FeedbackForm({
  assessment: { month, report, mayEnter },
}: {
  assessment: Assessment;
}): ReactElement {
  const [form] = Form.useForm();
  const saved = report.properties.map(feedbackOf);
  const typed = useDebounced(Form.useWatch<Feedback[] | undefined>('feedback', { form, preserve: true }));
  const input = { ...month, feedback: typed };
  const isPreviewed =
    mayEnter &&
    typed !== undefined &&
    JSON.stringify(typed) !== JSON.stringify(saved) &&
    assessmentsApi.preview.input.safeParse(input).success;
  const { data: preview } = useApi(assessmentsApi.preview, isPreviewed ? input : null, {
    keepPrevious: true,
    quiet: true,
  });
  const shown = (isPreviewed && preview) || report;
  return (
    <ApiForm
      endpoint={assessmentsApi.enter}
      form={form}
      initial={{ ...month, feedback: saved }}
      readOnly={!mayEnter}
      submitLabel="Save feedback"
      success={messages.updated}
      onSaved={({ properties }) => form.setFieldValue('feedback', properties.map(feedbackOf))}
    >
      <div className="figures">
        <div className="feedback-row heading" aria-hidden>
          <span>Property</span> <span>{sourceLabels.rc}</span> <span>{sourceLabels.sm}</span>{' '}
          <span>Remarks</span> <span>Score</span> <span>Deduction</span>
        </div>
        {shown.properties.map((property, at) => (
          <FeedbackRow key={property.property_id} at={at} property={property} mayEnter={mayEnter} />
        ))}
        <p role="status" className="soft">
          {shown !== report &&
            `Preview: with these marks the month scores ${formatNumber(shown.score)}, and ${formatMoney(shown.total_deduction)} is deducted. They are not saved yet.`}
        </p>
      </div>
    </ApiForm>
  );
}
