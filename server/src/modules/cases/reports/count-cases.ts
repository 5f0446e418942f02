import {
  addMonths,
  anyOf,
  type ChartBar,
  type DashboardFigure,
  datesBetween,
  endOfMonth,
  equals,
  type Filter,
  formatMonth,
  type OutputOf,
  startOfMonth,
  wallClock,
} from '@precinct/shared-api';
import {
  type caseDashboardApi,
  type CaseRow,
  casesApi,
  doneCaseStatuses,
  mailBoxes,
  mailBoxNames,
  openCaseStatuses,
} from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import { type Context, type Figure, readChart, regionalSettings } from '../../../platform';
import { caseList } from '../case-list';
import { emailList } from '../emails/email-list';

type Counts = OutputOf<typeof caseDashboardApi.count>;

const MONTHS = [-5, -4, -3, -2, -1, 0];
const MOST_BARS = 12;
const NONE = { type: 'null' } as const;
const OPEN: Filter = { status: anyOf(openCaseStatuses) };

const BY_URGENCY: Figure[] = [
  { label: 'Breached', filter: { sla_state: anyOf(['Breached']) } },
  { label: 'At risk', filter: { sla_state: anyOf(['At risk']) } },
  { label: 'In time', filter: { sla_state: anyOf(['Running', 'Paused', 'Met']) } },
  { label: 'No SLA', filter: { sla_state: NONE } },
];

const BY_PROGRESS: Figure[] = [
  { label: 'Open', filter: OPEN },
  { label: 'Done', filter: { status: anyOf([...doneCaseStatuses, 'Closed']) } },
  { label: 'Cancelled', filter: { status: anyOf(['Cancelled']) } },
];

const BY_RESULT: Figure[] = [
  { label: 'Met', filter: { sla_state: anyOf(['Met']) } },
  { label: 'Breached', filter: { sla_state: anyOf(['Breached']) } },
  { label: 'Running', filter: { sla_state: anyOf(['Running', 'Paused', 'At risk']) } },
];

/** A bar for each of a column's most frequent values. */
async function barsBy(ctx: Context, column: keyof CaseRow, filter: Filter, whenNone = ''): Promise<Figure[]> {
  const { rows } = await sql<{ value: string | null }>`
    select ${sql.id(column)} as value from ${await caseList.matching(ctx, { filter }, [column])} as cases
    group by 1 order by count(*) desc, 1 limit ${MOST_BARS}
  `.execute(ctx.db);
  const matching = (value: string): Filter[string] =>
    casesApi.list.columns[column]?.kind === 'choice' ? anyOf([value]) : equals(value);
  return rows.map(({ value }) => ({
    label: value ?? whenNone,
    filter: { ...filter, [column]: value === null ? NONE : matching(value) },
  }));
}

async function meanRating(ctx: Context, filter: Filter): Promise<Counts['mean_rating']> {
  const { rows } = await sql<{ mean: string | null }>`
    select round(avg(rating), 1) as mean from ${await caseList.matching(ctx, { filter }, ['rating'])} as cases
  `.execute(ctx.db);
  return rows[0]?.mean ? ({ label: 'Mean rating', value: rows[0].mean, filter } as DashboardFigure) : null;
}

async function unreadMail(ctx: Context, common: Filter): Promise<Counts['unread']> {
  const filter = { ...common, status: anyOf(['Unread']) };
  const unread: Counts['unread'] = [];
  for (const box of mailBoxes) {
    const [figure] = await emailList.figures(ctx, { box, use_default_filter: true }, [
      { label: `Unread in ${mailBoxNames[box]}`, filter },
    ]);
    if (figure && figure.value !== '0') unread.push({ ...figure, box });
  }
  return unread;
}

export async function countCases(ctx: Context, { contract_id }: { contract_id?: number }): Promise<Counts> {
  const today = wallClock(ctx.now, (await regionalSettings.read(ctx)).time_zone).date;
  const months = MONTHS.map((offset) => addMonths(startOfMonth(today), offset));
  const common: Filter = contract_id ? { contract_id: equals(contract_id) } : {};
  const open = { ...common, ...OPEN };
  const recent = { ...common, reported_at: datesBetween(months[0] ?? today, endOfMonth(today)) };
  const read = (figures: Figure[]): Promise<DashboardFigure[]> => caseList.figures(ctx, {}, figures);

  const byMonth = months.map((month) => ({
    label: formatMonth(month),
    filter: { ...common, reported_at: datesBetween(month, endOfMonth(month)) },
  }));
  const byStatus = openCaseStatuses.map((status) => ({
    label: status,
    filter: { ...common, status: anyOf([status]) },
  }));

  const chartBy = async (parts: Figure[], bars: Promise<Figure[]>): Promise<ChartBar[]> =>
    readChart(await bars, parts, read);
  const [now, statuses, by_person, by_category, by_avenue, sla, mean_rating, unread] = await Promise.all([
    read([
      { label: 'Open', filter: open },
      { label: 'Unassigned', filter: { ...open, person_in_charge: NONE } },
      { label: 'At risk', filter: { ...open, sla_state: anyOf(['At risk']) } },
      { label: 'Breached', filter: { ...open, sla_state: anyOf(['Breached']) } },
      { label: 'To close', filter: { ...common, status: anyOf(doneCaseStatuses) } },
      { label: 'Reported today', filter: { ...common, reported_at: datesBetween(today, today) } },
    ]),
    readChart(byStatus, BY_URGENCY, read),
    chartBy(BY_URGENCY, barsBy(ctx, 'person_in_charge', open, 'Unassigned')),
    chartBy(BY_PROGRESS, barsBy(ctx, 'service_category_name', recent, 'No category')),
    chartBy(BY_PROGRESS, barsBy(ctx, 'avenue_of_feedback', recent)),
    readChart(byMonth, BY_RESULT, read),
    meanRating(ctx, recent),
    unreadMail(ctx, common),
  ]);
  const by_status = statuses.filter(({ figures }) => figures.some(({ value }) => value !== '0'));
  return { today: now, by_status, by_person, by_category, by_avenue, sla, mean_rating, unread };
}
