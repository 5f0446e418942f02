import './assessment.css';
import { addMonths } from '@precinct/shared-api';
import {
  type AssessmentKey,
  type AssessmentReport,
  assessmentsApi,
  assessmentStatuses,
} from '@precinct/shared-api/assessment';
import { useApi, useCan } from '@precinct/shared-auth';
import { formatMonth, formatNumber, Loaded, Page, StatusTag, useHasUnsavedWork } from '@precinct/shared-ui';
import { Select } from 'antd';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { REPORT, SETTINGS } from './addresses';
import { SchemeChoice } from './SchemeChoice';
import { useAssessmentChoice } from './use-assessment-choice';

const MONTHS_OFFERED = 36;

export interface Assessment {
  /** What every call about this month takes. */
  month: AssessmentKey;
  report: AssessmentReport;
  /** The month is open, and the user may enter its data. */
  mayEnter: boolean;
}

interface AssessmentFrameProps {
  title: string;
  subtitle: string;
  actions?: (assessment: Assessment) => ReactNode;
  children: (assessment: Assessment) => ReactNode;
}

/** The heading, scheme and month that the pages of an assessment share. */
export function AssessmentFrame({ title, subtitle, actions, children }: AssessmentFrameProps): ReactElement {
  const choice = useAssessmentChoice();
  const { schemes, scheme, month, thisMonth, choose } = choice;
  const can = useCan();
  // Only a change of page asks before it loses what was typed.
  const isTyping = useHasUnsavedWork();
  const query = useApi(assessmentsApi.report, scheme ? { scheme_id: scheme.id, month } : null);
  const assess = (report: AssessmentReport): Assessment => ({
    month: { scheme_id: report.scheme_id, month },
    report,
    mayEnter: report.status === 'Open' && can('performance_assessment:update', report),
  });
  const report = query.data;
  const months = Array.from({ length: MONTHS_OFFERED }, (_, back) => addMonths(thisMonth, -back));

  return (
    <Page
      title={title}
      subtitle={subtitle}
      status={report && <StatusTag status={report.status} tones={assessmentStatuses} />}
      actions={report && actions?.(assess(report))}
    >
      <Loaded query={schemes}>
        {() =>
          scheme ? (
            <>
              <div className="assessment-choices">
                <SchemeChoice choice={choice} />
                <label>
                  <span>Month</span>
                  <Select
                    aria-label="Month"
                    style={{ width: 140 }}
                    showSearch={{ optionFilterProp: 'label' }}
                    disabled={isTyping}
                    value={month}
                    options={months.map((value) => ({ value, label: formatMonth(value) }))}
                    labelRender={() => formatMonth(month)}
                    onChange={(chosen) => choose({ month: chosen })}
                  />
                </label>
                {report?.score && !actions && (
                  <p>
                    <Link to={`${REPORT}?scheme=${scheme.id}&month=${month}`}>
                      Score {formatNumber(report.score)} of 100
                    </Link>
                  </p>
                )}
              </div>
              <Loaded query={query}>
                {(loaded) => <Fragment key={`${scheme.id} ${month}`}>{children(assess(loaded))}</Fragment>}
              </Loaded>
            </>
          ) : (
            <div className="notice">
              No supplier contract is assessed yet.
              <Link to={SETTINGS}>Assessment settings</Link>
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
