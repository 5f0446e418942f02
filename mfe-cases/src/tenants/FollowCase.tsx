import { type CaseProgress, tenantsApi } from '@precinct/shared-api/cases';
import { useApi } from '@precinct/shared-auth';
import { ApiForm, fieldsOf, formatInstant } from '@precinct/shared-ui';
import { Input, Radio, Typography } from 'antd';
import type { ReactElement } from 'react';
import { TenantFrame, TenantWait } from './TenantFrame';

const Field = fieldsOf(tenantsApi.rate);

const TITLES: Record<CaseProgress['steps'][number]['name'], string> = {
  Received: 'We have your report',
  'Being handled': 'We are on it',
  'Work ordered': 'The repair is ordered',
  Done: 'It is done',
  Cancelled: 'Your report was cancelled',
};

const RATINGS = [1, 2, 3, 4, 5].map((value) => ({ value, label: value }));

export function FollowCase({ caseKey: key }: { caseKey: string }): ReactElement {
  const { data, error, refetch } = useApi(
    tenantsApi.follow,
    { key },
    { quiet: true, refreshEveryMs: 60_000 },
  );
  if (!data) return <TenantWait error={error} />;
  const { case_number, steps, expected_by, rating, time_zone } = data;
  const last = steps.at(-1)?.name ?? 'Received';
  return (
    <TenantFrame title={TITLES[last]} subtitle={`${case_number} · ${data.contract_name}`}>
      {data.was_known && last !== 'Done' && last !== 'Cancelled' && (
        <p className="tenant-known">
          This is already known. Your report has joined the first one, and follows it from here.
        </p>
      )}
      <ol className="tenant-steps" aria-label="Progress">
        {steps.map(({ name, at }) => (
          <li key={name}>
            <strong>{name}</strong>
            <span className="soft">{formatInstant(at, time_zone)}</span>
          </li>
        ))}
      </ol>
      {expected_by && <p>We aim to be done by {formatInstant(expected_by, time_zone)}.</p>}
      {last !== 'Done' && last !== 'Cancelled' && (
        <Typography.Paragraph copyable={{ text: location.href, tooltips: ['Copy the link', 'Copied'] }}>
          Keep this page&apos;s link to follow your report. Anyone who has it can see this page.
        </Typography.Paragraph>
      )}
      {rating !== null && <p role="status">Thank you. You rated the fix {rating} of 5.</p>}
      {data.can_rate && (
        <ApiForm
          endpoint={tenantsApi.rate}
          initial={{ key }}
          submitLabel="Send rating"
          onSaved={() => void refetch()}
        >
          <Field
            name="rating"
            label="How was the fix?"
            required="Choose from 1 to 5"
            hint="1 is poor, and 5 is very good."
          >
            <Radio.Group block optionType="button" buttonStyle="solid" options={RATINGS} />
          </Field>
          <Field name="comment" label="Anything to add?">
            <Input.TextArea rows={2} maxLength={1000} />
          </Field>
        </ApiForm>
      )}
      <h2>What you reported</h2>
      <p className="tenant-report">{data.feedback_detail}</p>
      <p className="soft">{data.location}</p>
    </TenantFrame>
  );
}
