import { addMonths, anyOf, datesBetween, endOfMonth, equals, formatMonth } from '@precinct/shared-api';
import { openIssueStatuses } from '@precinct/shared-api/jobs';
import { type HalfYear, riskLevels, safetyDashboardApi } from '@precinct/shared-api/safety';
import { sql } from 'kysely';
import { type Condition, defineList, type Figure, given, readChart, type Route, route } from '../../platform';
import { findingRows, inspectionRows, IS_SUBMITTED } from './safety-rows';

const TOP_SUPPLIERS = 10;

const monthsOf = ({ year, half }: HalfYear): string[] =>
  [0, 1, 2, 3, 4, 5].map((month) => addMonths(`${year}-01-01`, 6 * (half - 1) + month));

function within(period: HalfYear): Condition {
  const [first = ''] = monthsOf(period);
  return sql<boolean>`${IS_SUBMITTED} and ${given('inspection.contract_id', period.contract_id)}
    and inspection_date >= ${first}::text::date and inspection_date < ${addMonths(first, 6)}::text::date`;
}

const inspections = defineList(safetyDashboardApi.inspections, (ctx, period) =>
  inspectionRows(ctx, within(period)),
);
const findings = defineList(safetyDashboardApi.findings, (ctx, period) => findingRows(ctx, within(period)));

const ALL: Figure = { label: 'All', filter: {} };
const CLEAN: Figure = {
  label: 'No infringement',
  filter: { number_of_infringements: { type: 'number', function: '=', value: 0 } },
};
const INFRINGING: Figure = {
  label: 'With infringements',
  filter: { number_of_infringements: { type: 'number', function: '>=', value: 1 } },
};
const UNACKNOWLEDGED: Figure = { label: 'To acknowledge', filter: { status: anyOf(['Submitted']) } };
const UNRESOLVED: Figure = { label: 'Not yet resolved', filter: { issue_status: anyOf(openIssueStatuses) } };
const RISKS: Figure[] = Object.keys(riskLevels).map((risk) => ({
  label: `${risk} risk`,
  filter: { risk_level: anyOf([risk]) },
}));

export const dashboardRoutes: Route[] = [
  route(safetyDashboardApi.inspections, inspections.page),
  route(safetyDashboardApi.exportInspections, inspections.export),
  route(safetyDashboardApi.findings, findings.page),
  route(safetyDashboardApi.exportFindings, findings.export),

  route(safetyDashboardApi.get, async (ctx, period) => {
    const months = monthsOf(period).map((month) => ({
      label: formatMonth(month),
      filter: { inspection_date: datesBetween(month, endOfMonth(month)) },
    }));
    const { rows } = await sql<{ supplier: string | null }>`
      select supplier from ${await findings.matching(ctx, period)} found group by 1 order by count(*) desc, 1 limit ${TOP_SUPPLIERS}
    `.execute(ctx.db);
    const suppliers = rows.map(({ supplier }): Figure => ({
      label: supplier ?? 'No supplier',
      filter: { supplier: supplier ? equals(supplier) : { type: 'null' } },
    }));
    return {
      inspections: await inspections.figures(ctx, period, [ALL, CLEAN, INFRINGING, UNACKNOWLEDGED]),
      inspections_by_month: await readChart(months, [CLEAN, INFRINGING], (figures) =>
        inspections.figures(ctx, period, figures),
      ),
      findings: await findings.figures(ctx, period, [ALL, ...RISKS, UNRESOLVED]),
      findings_by_month: await readChart(months, RISKS, (figures) => findings.figures(ctx, period, figures)),
      findings_by_supplier: await readChart(suppliers, RISKS, (figures) =>
        findings.figures(ctx, period, figures),
      ),
    };
  }),
];
