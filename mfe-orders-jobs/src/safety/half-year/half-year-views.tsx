import type { Filter, Statuses } from '@precinct/shared-api';
import {
  type HalfYear,
  riskLevels,
  safetyDashboardApi,
  type SafetyFinding,
} from '@precinct/shared-api/safety';
import { useApi } from '@precinct/shared-auth';
import {
  LinkIfAllowed,
  type ListColumn,
  ListScreen,
  Loaded,
  Section,
  StackedBars,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { FilterFigures } from '../../dashboard/FilterFigures';
import { issueAddress } from '../../issues/issue-address';
import { inspectionColumns } from '../inspection-columns';
import { inspectionAddress } from '../safety-address';

interface ViewProps {
  period: HalfYear;
  link: (filter: Filter) => string;
}

const tones: Statuses = {
  'No infringement': 'success',
  'With infringements': 'danger',
  ...Object.fromEntries(Object.entries(riskLevels).map(([risk, tone]) => [`${risk} risk`, tone])),
};

const findingColumns: ListColumn<SafetyFinding>[] = [
  { key: 'job_number', width: 140 },
  { key: 'inspection_date', width: 112 },
  { key: 'risk_level', width: 92 },
  { key: 'description', width: 220, grow: true },
  { key: 'property_name', width: 120, grow: true },
  { key: 'supplier', width: 140, grow: true },
  {
    key: 'issue_number',
    width: 144,
    render: (row) =>
      row.issue_id && (
        <LinkIfAllowed access="issue_register:read" place={row} to={issueAddress({ id: row.issue_id })}>
          {row.issue_number}
        </LinkIfAllowed>
      ),
  },
  { key: 'issue_status', width: 120 },
];

export function InspectionsView({ period, link }: ViewProps): ReactElement {
  return (
    <>
      <Loaded query={useApi(safetyDashboardApi.get, period)}>
        {({ inspections, inspections_by_month }) => (
          <>
            <FilterFigures label="Inspections" figures={inspections} link={link} />
            <Section title="Inspections by month">
              <StackedBars
                bars={inspections_by_month}
                by="Month"
                tones={tones}
                link={link}
                empty="No inspection in this half-year."
              />
            </Section>
          </>
        )}
      </Loaded>
      <ListScreen
        name="six-monthly-job-list"
        list={safetyDashboardApi.inspections}
        params={period}
        export={safetyDashboardApi.exportInspections}
        columns={inspectionColumns}
        link={inspectionAddress}
        empty="An inspection is counted here once it is submitted."
      />
    </>
  );
}

export function FindingsView({ period, link }: ViewProps): ReactElement {
  const chart = { tones, link, empty: 'No finding in this half-year.' };
  return (
    <>
      <Loaded query={useApi(safetyDashboardApi.get, period)}>
        {({ findings, findings_by_month, findings_by_supplier }) => (
          <>
            <FilterFigures label="Findings" figures={findings} link={link} />
            <div className="chart-grid">
              <Section title="Findings by month">
                <StackedBars {...chart} bars={findings_by_month} by="Month" />
              </Section>
              <Section title="Findings by supplier">
                <StackedBars {...chart} bars={findings_by_supplier} by="Supplier" />
              </Section>
            </div>
          </>
        )}
      </Loaded>
      <ListScreen
        name="six-monthly-issue-list"
        list={safetyDashboardApi.findings}
        params={period}
        export={safetyDashboardApi.exportFindings}
        columns={findingColumns}
        link={({ safety_job_id }) => inspectionAddress({ id: safety_job_id })}
        empty="A finding is counted here once its inspection is submitted."
      />
    </>
  );
}
