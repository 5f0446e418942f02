import { isZero } from '@precinct/shared-api';
import { assessmentsApi } from '@precinct/shared-api/assessment';
import { useCan } from '@precinct/shared-auth';
import { formatMoney, formatMonth, FormDialog, Icon, useDownload } from '@precinct/shared-ui';
import { Button, Dropdown } from 'antd';
import { type ReactElement, useState } from 'react';
import type { Assessment } from '../AssessmentFrame';

const FORMATS = [
  ['pdf', 'PDF'],
  ['xlsx', 'Excel'],
] as const;

function ExportMenu({ assessment: { month, report } }: { assessment: Assessment }): ReactElement {
  const downloads = [
    { label: 'Inspection by order', ...useDownload(assessmentsApi.exportOrders) },
    { label: 'Interim report by location', ...useDownload(assessmentsApi.exportInterim) },
    { label: 'Rates of deduction', ...useDownload(assessmentsApi.exportDeductions) },
    { label: 'Final report', ...useDownload(assessmentsApi.exportFinal) },
  ];
  const items = downloads.flatMap(({ label, run }) =>
    FORMATS.map(([format, name]) => ({
      key: `${label} ${format}`,
      label: `${label} (${name})`,
      disabled: label === 'Final report' && report.status !== 'Final',
      onClick: () => void run({ ...month, format }),
    })),
  );
  return (
    <Dropdown trigger={['click']} autoFocus menu={{ items }}>
      <Button icon={<Icon name="download" />} loading={downloads.some(({ isRunning }) => isRunning)}>
        Export
      </Button>
    </Dropdown>
  );
}

export function ReportActions({ assessment }: { assessment: Assessment }): ReactElement {
  const { month, report } = assessment;
  const [isAsking, setAsking] = useState(false);
  const mayFinalise = useCan()('performance_assessment:allow_finalise_assessment', report);
  return (
    <>
      <ExportMenu assessment={assessment} />
      {mayFinalise && report.status === 'Open' && report.why_not_final === null && (
        <Button type="primary" icon={<Icon name="lock" />} onClick={() => setAsking(true)}>
          Make final report
        </Button>
      )}
      {isAsking && (
        <FormDialog
          title={`Final report for ${formatMonth(month.month)}`}
          endpoint={assessmentsApi.finalise}
          initial={month}
          submitLabel="Make final report"
          success="The month is final"
          onClose={() => setAsking(false)}
        >
          <p>
            This locks the month for good.{' '}
            {isZero(report.total_deduction)
              ? 'Nothing is deducted.'
              : `Damages of ${formatMoney(report.total_deduction)} are drafted against ${report.supplier_name}.`}
          </p>
        </FormDialog>
      )}
    </>
  );
}
