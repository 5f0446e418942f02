import type { BatchFileType, BatchResult } from '@precinct/shared-api/suppliers';
import { formatCount, formatMoney, LinesTable } from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { LineFindings } from '../../requests/LineFindings';
import { ErrorsTable } from '../ErrorsTable';
import { countOf } from '../file-types';
import type { DryRun } from './use-dry-run';
import '../batches.css';

function summaryOf(result: BatchResult, type: BatchFileType): string {
  const { taken_count, repeated_count, batch_error_count } = result;
  const counts = [
    `${countOf(taken_count, type)} would be taken`,
    repeated_count > 0 && `${repeated_count} received before`,
    batch_error_count > 0 ? formatCount(batch_error_count, ['error', 'errors']) : 'no errors',
  ];
  const total =
    Number(result.total_price) !== 0
      ? ` The file's total is ${formatMoney(result.total_price)}, with GST of ${formatMoney(result.gst)}.`
      : '';
  return `${counts.filter(Boolean).join(', ')}.${total}`;
}

export function DryRunReport({
  dryRun: { isRunning, result, refusal },
  type,
}: {
  dryRun: DryRun;
  type: BatchFileType;
}): ReactNode {
  if (isRunning)
    return (
      <p role="status" className="soft">
        Checking the file…
      </p>
    );
  if (refusal)
    return (
      <div className="dry-run">
        <Alert showIcon type="error" title={refusal} />
      </div>
    );
  if (!result) return null;

  const { errors, findings } = result;
  const notes = ['Nothing is saved until you submit.', ...result.notices];
  return (
    <section className="dry-run" aria-label="What submitting would do" tabIndex={0}>
      <Alert
        showIcon
        role="status"
        type={errors.length + findings.length > 0 ? 'warning' : 'success'}
        title={summaryOf(result, type)}
        description={notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      />
      {errors.length > 0 && <ErrorsTable errors={errors} />}
      {findings.length > 0 && (
        <LinesTable
          lines={findings}
          columns={[
            { key: 'line', label: 'Line', width: 48 },
            { key: 'document_number', label: 'Document no.', width: 140 },
            {
              key: 'message',
              label: 'Finding, which the reviewer sees too',
              render: (finding) => <LineFindings findings={[finding]} line={finding.line_number} />,
            },
          ]}
        />
      )}
    </section>
  );
}
