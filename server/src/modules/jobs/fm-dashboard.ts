import {
  addDays,
  addMonths,
  anyOf,
  type Condition,
  type DashboardFigure,
  datesBetween,
  endOfMonth,
  equals,
  type Filter,
  formatMonth,
  startOfMonth,
  wallClock,
} from '@precinct/shared-api';
import { doneJobStatuses, fmDashboardApi, openJobStatuses } from '@precinct/shared-api/jobs';
import { orderTypes, workingOrderStatuses } from '@precinct/shared-api/orders';
import { type Figure, readChart, regionalSettings, type Route, route } from '../../platform';
import { orderList } from '../orders';
import { jobList } from './job-list';

const AGES = [
  { label: 'Up to 7 days', from: 0, to: 7 },
  { label: '8 to 30 days', from: 8, to: 30 },
  { label: '31 to 90 days', from: 31, to: 90 },
  { label: 'Over 90 days', from: 91, to: null },
];

const flag = (value: boolean): Condition => ({ type: 'boolean', value });
const ORDER_TYPES: Figure[] = orderTypes.map((type) => ({
  label: type,
  filter: { order_type: anyOf([type]) },
}));
const SLA_OUTCOMES: Figure[] = [
  { label: 'Met', filter: { sla_status: anyOf(['Met']) } },
  { label: 'Breached', filter: { sla_status: anyOf(['Breached']) } },
  { label: 'Running', filter: { sla_status: anyOf(['Running', 'Paused']) } },
];
const OPEN: Figure = { label: 'To do', filter: { job_status: anyOf(openJobStatuses) } };
const EXPIRED: Figure = { label: 'Expired', filter: { job_status: anyOf(['Expired']) } };
const JOB_OUTCOMES: Figure[] = [
  { label: 'On time', filter: { job_status: anyOf(doneJobStatuses), is_late: flag(false) } },
  { label: 'Late', filter: { job_status: anyOf(doneJobStatuses), is_late: flag(true) } },
  EXPIRED,
  OPEN,
];

export const fmDashboardRoute: Route = route(fmDashboardApi.get, async (ctx, { contract_id }) => {
  const today = wallClock(ctx.now, (await regionalSettings.read(ctx)).time_zone).date;
  const common: Filter = contract_id ? { contract_id: equals(contract_id) } : {};
  const byMonth = (column: string, filter?: Filter): Figure[] =>
    [-5, -4, -3, -2, -1, 0].map((offset) => {
      const month = addMonths(startOfMonth(today), offset);
      return {
        label: formatMonth(month),
        filter: { ...common, ...filter, [column]: datesBetween(month, endOfMonth(month)) },
      };
    });
  const byAge = (column: string, youngest: number, filter?: Filter): Figure[] =>
    AGES.map(({ label, from, to }) => {
      const latest = addDays(today, -Math.max(from, youngest));
      const dates: Condition =
        to === null
          ? { type: 'date', function: 'before', value: latest }
          : datesBetween(addDays(today, -to), latest);
      return { label, filter: { ...common, ...filter, [column]: dates } };
    });
  const issued = anyOf([...workingOrderStatuses, 'Completed', 'Verified', 'Closed']);
  const jobs = (figures: Figure[]): Promise<DashboardFigure[]> => jobList.figures(ctx, {}, figures);
  const orders = (figures: Figure[]): Promise<DashboardFigure[]> => orderList.figures(ctx, {}, figures);
  const [job_backlog, completion, order_backlog, sla, spend] = await Promise.all([
    readChart(byAge('due_by', 1), [EXPIRED, OPEN], jobs),
    readChart(byMonth('planned_date'), JOB_OUTCOMES, jobs),
    readChart(
      byAge('order_issue_date', 0, { order_status: anyOf(workingOrderStatuses) }),
      ORDER_TYPES,
      orders,
    ),
    readChart(byMonth('order_issue_date'), SLA_OUTCOMES, orders),
    readChart(byMonth('order_issue_date', { order_status: issued }), ORDER_TYPES, (figures) =>
      orderList.figures(ctx, {}, figures, 'total'),
    ),
  ]);
  return { job_backlog, completion, order_backlog, sla, spend };
});
