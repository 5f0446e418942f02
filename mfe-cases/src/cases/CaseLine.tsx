import { caseStatuses, type CaseSummary } from '@precinct/shared-api/cases';
import { formatInstant, StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useCaseSection } from './use-case-section';
import './cases.css';

/** A case in one line, with its link. */
export function CaseLine({ record, inNewTab }: { record: CaseSummary; inNewTab?: boolean }): ReactElement {
  const { id, case_number, status, feedback_detail, root_path, requestor_name, reported_at, time_zone } =
    record;
  return (
    <span className="case-line">
      <span>
        <Link to={`${useCaseSection()}/${id}`} target={inNewTab ? '_blank' : undefined}>
          {case_number}
        </Link>{' '}
        <StatusTag status={status} tones={caseStatuses} /> {feedback_detail}
      </span>
      <small className="soft">
        {[root_path, requestor_name, formatInstant(reported_at, time_zone)].filter(Boolean).join(' · ')}
      </small>
    </span>
  );
}
