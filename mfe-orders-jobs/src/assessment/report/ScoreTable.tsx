import '../assessment.css';
import { compareDecimals, isZero, sumMoney } from '@precinct/shared-api';
import {
  measuredSources,
  type PropertyScore,
  type ScoreSource,
  scoreSources,
  sourceLabels,
} from '@precinct/shared-api/assessment';
import { formatMoney, formatNumber } from '@precinct/shared-ui';
import { Button, Table, type TableColumnType } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Assessment } from '../AssessmentFrame';
import { AdjustDialog } from './AdjustDialog';

const worked = (figure: ReactNode, ...working: ReactNode[]): ReactElement => (
  <>
    {figure}
    {working.map(
      (line, at) =>
        line && (
          <span key={at} className="score-working">
            {line}
          </span>
        ),
    )}
  </>
);

function sourceCell(source: ScoreSource, { sources }: PropertyScore): ReactNode {
  const { met, counted, percent, points, weight } = sources[source];
  if (percent === null) return '-';
  const isMeasured = measuredSources.some((one) => one === source);
  return worked(
    `${formatNumber(points)} of ${weight}`,
    isMeasured
      ? `${met} of ${counted} ${source === 'jobs' ? 'by weight' : 'met'}`
      : `marked ${formatNumber(percent)}`,
  );
}

const figureColumn = (
  title: string,
  render: (property: PropertyScore) => ReactNode,
): TableColumnType<PropertyScore> => ({
  key: title,
  title,
  align: 'right',
  render: (_, property) => render(property),
});

export function ScoreTable({
  assessment: { month, report, mayEnter },
}: {
  assessment: Assessment;
}): ReactElement {
  const [adjusted, setAdjusted] = useState<PropertyScore>();
  if (report.properties.length === 0)
    return <p className="soft">The scheme has no properties yet. Add their contract sums in the settings.</p>;

  function adjustment(property: PropertyScore): ReactElement {
    const { adjustment: points, adjustment_reason, property_name, score } = property;
    const text = isZero(points) ? undefined : `${points.startsWith('-') ? '' : '+'}${formatNumber(points)}`;
    const button = (
      <Button
        size="small"
        aria-label={`Adjust ${property_name}${text ? `, now ${text}` : ''}`}
        onClick={() => setAdjusted(property)}
      >
        {text ?? 'Adjust'}
      </Button>
    );
    return worked(mayEnter && score !== null ? button : (text ?? '-'), text && adjustment_reason);
  }

  function verdict({ score, total_weight, max_weight }: PropertyScore): ReactNode {
    if (score === null) return '-';
    const passes = compareDecimals(score, report.pass_score) >= 0;
    const tag = (
      <span className={`status status-${passes ? 'success' : 'danger'}`}>
        {formatNumber(score)} {passes ? 'Pass' : 'Fail'}
      </span>
    );
    return worked(tag, `${formatNumber(total_weight)} of ${max_weight} points`);
  }

  const deduction = ({ score_deduction, rate_deduction }: PropertyScore): ReactElement =>
    worked(
      formatMoney(sumMoney([score_deduction, rate_deduction])),
      !isZero(score_deduction) && `${formatMoney(score_deduction)} for score`,
      !isZero(rate_deduction) && `${formatMoney(rate_deduction)} by rate`,
    );

  return (
    <>
      <Table<PropertyScore>
        size="small"
        className="figures"
        rowKey="property_id"
        pagination={false}
        dataSource={report.properties}
        columns={[
          {
            key: 'property',
            title: 'Property',
            render: (_, one) => worked(one.property_name, `${formatMoney(one.monthly_sum)} a month`),
          },
          ...scoreSources.map((source) => ({
            ...figureColumn(sourceLabels[source], (one) => sourceCell(source, one)),
            width: 108,
          })),
          { ...figureColumn('Adjustment', adjustment), width: 130 },
          { ...figureColumn('Score', verdict), width: 134 },
          { ...figureColumn('Deduction', deduction), width: 134 },
        ]}
      />
      {adjusted && <AdjustDialog month={month} property={adjusted} onClose={() => setAdjusted(undefined)} />}
    </>
  );
}
