import { useCan } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  ColumnLayout,
  Facts,
  formatMoney,
  formatNumber,
  LinesTable,
  Section,
  SplitLayout,
  Timeline,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { type Assessment, AssessmentFrame } from '../AssessmentFrame';
import { DamagesLink } from '../DamagesLink';
import { MonthList } from './MonthList';
import { ReportActions } from './ReportActions';
import { ScoreTable } from './ScoreTable';

function Report({ assessment }: { assessment: Assessment }): ReactElement {
  const { report } = assessment;
  const mayAttach = useCan()('performance_assessment:update', report);
  return (
    <ColumnLayout>
      <Section title="Result" hint={report.status === 'Open' && report.why_not_final}>
        <Facts
          items={{
            Score: report.score ? <strong>{formatNumber(report.score)} of 100</strong> : 'Nothing to go by',
            'Pass score': formatNumber(report.pass_score),
            'Deducted for scores': formatMoney(report.score_deduction),
            'Deducted by rate': formatMoney(report.rate_deduction),
            'Total deduction': <strong>{formatMoney(report.total_deduction)}</strong>,
          }}
        />
      </Section>
      {report.damages.length > 0 && (
        <Section title="Damages">
          <LinesTable
            lines={report.damages}
            columns={[
              {
                key: 'ld_number',
                label: 'LD no.',
                render: ({ id, ld_number }) => (
                  <DamagesLink id={id} number={ld_number} contractId={report.contract_id} />
                ),
              },
              { key: 'status', label: 'Status' },
              { key: 'total', label: 'Total', kind: 'money' },
            ]}
          />
        </Section>
      )}
      <Section
        title="Scores by property"
        hint="A score is the points won out of those that could be, plus any adjustment. A source with nothing to go by is left out."
      >
        <ScoreTable assessment={assessment} />
      </Section>
      <SplitLayout aside={report.timeline.length > 0 && <Timeline of={report} />}>
        <MonthList schemeId={report.scheme_id} />
        {report.id !== null && (
          <AttachmentsCard ownerType="assessments" ownerId={report.id} canChange={mayAttach} />
        )}
      </SplitLayout>
    </ColumnLayout>
  );
}

export default function ReportPage(): ReactElement {
  return (
    <AssessmentFrame
      title="Assessment report"
      subtitle="An open month follows the records. The final report locks it and drafts its damages."
      actions={(assessment) => <ReportActions assessment={assessment} />}
    >
      {(assessment) => <Report assessment={assessment} />}
    </AssessmentFrame>
  );
}
