import {
  addMonths,
  endOfMonth,
  formatDate,
  formatMonth,
  formatNumber,
  formatPercent,
  limits,
  type ParsedInputOf,
  startOfMonth,
} from '@precinct/shared-api';
import type { Lift, liftsApi } from '@precinct/shared-api/lifts';
import { sql } from 'kysely';
import type { Content } from 'pdfmake/interfaces';
import {
  type Context,
  type Download,
  factsTable,
  linesTable,
  refuse,
  reportPdf,
  sectionTitle,
  titleOf,
  todayAt,
  withIds,
} from '../../platform';
import { letterheadOf, settingsOf } from '../contracts';
import { reportedLifts } from './lift-list';

type Period = { start_date: string; end_date: string };
type Line = { equipment_id: number | null; date: string; cells: (string | null)[] };

const MAX_YEARS = 5;
const DATE = { label: 'Date', width: 58 };
const SECTIONS = {
  'Maintenance done': [
    DATE,
    { label: 'Job no.', width: 92 },
    { label: 'Programme', width: 115 },
    { label: 'By', width: 110 },
    { label: 'Score', width: 30 },
    { label: 'Status', width: 60 },
  ],
  'Defects found': [
    DATE,
    { label: 'Issue no.', width: 92 },
    { label: 'Defect', width: 272 },
    { label: 'Status', width: 60 },
  ],
  'Parts replaced': [
    DATE,
    { label: 'Record no.', width: 92 },
    { label: 'Part', width: 272 },
    { label: 'Quantity', width: 60, isFigure: true },
  ],
};

async function linesOf(
  { db }: Context,
  ids: number[],
  zone: string,
  { start_date, end_date }: Period,
): Promise<Record<keyof typeof SECTIONS, Line[]>> {
  const dateOf = (column: string): ReturnType<typeof sql<string>> =>
    sql<string>`(${sql.ref(column)} at time zone ${zone})::date`;
  const inPeriod = (date: ReturnType<typeof sql<string>>): ReturnType<typeof sql<boolean>> =>
    sql<boolean>`${date} between ${start_date}::text::date and ${end_date}::text::date`;
  const jobs = await db
    .selectFrom('jobs')
    .innerJoin('programmes', 'programmes.id', 'jobs.maintenance_id')
    .leftJoin('organizations', 'organizations.id', 'jobs.supplier_id')
    .leftJoin('users', 'users.id', 'jobs.completed_by')
    .select([
      'equipment_id',
      'job_number',
      'job_status',
      'is_late',
      'origin',
      'score',
      dateOf('completed_at').as('date'),
    ])
    .select(['programmes.name as programme', 'organizations.name as supplier', 'users.name as person'])
    .where(withIds(ids, 'equipment_id'))
    .where(inPeriod(dateOf('completed_at')))
    .orderBy('completed_at')
    .execute();
  const issues = await db
    .selectFrom('issues')
    .select(['equipment_id', 'issue_number', 'description', 'status', dateOf('raised_at').as('date')])
    .where(withIds(ids, 'equipment_id'))
    .where(inPeriod(dateOf('raised_at')))
    .orderBy('id')
    .execute();
  const parts = await db
    .selectFrom('replaced_parts')
    .innerJoin('part_replacements', 'part_replacements.id', 'replacement_id')
    .innerJoin('sor_items', 'sor_items.id', 'sor_item_id')
    .select(['equipment_id', 'replacement_date as date', 'replacement_number', 'sor_items.name', 'quantity'])
    .where(withIds(ids, 'equipment_id'))
    .where('status', '=', 'Confirmed')
    .where(inPeriod(sql<string>`replacement_date`))
    .orderBy('replacement_date')
    .execute();
  return {
    'Maintenance done': jobs.map((job) => ({
      ...job,
      cells: [
        job.job_number,
        job.programme,
        [job.person, job.supplier].filter(Boolean).join(', '),
        job.score && formatPercent(job.score),
        job.origin === 'Import' ? 'Imported' : `${job.job_status}${job.is_late ? ', late' : ''}`,
      ],
    })),
    'Defects found': issues.map((issue) => ({
      ...issue,
      cells: [issue.issue_number, issue.description, issue.status],
    })),
    'Parts replaced': parts.map((part) => ({
      ...part,
      cells: [part.replacement_number, part.name, formatNumber(part.quantity)],
    })),
  };
}

/** The whole calendar months of the period that are over, and in which the lift stood. */
function monthsToServe(
  { start_date, end_date }: Period,
  { installation_date }: Lift,
  today: string,
): string[] {
  const months: string[] = [];
  for (
    let month = startOfMonth(start_date);
    endOfMonth(month) <= end_date && endOfMonth(month) < today;
    month = addMonths(month, 1)
  )
    if (month >= start_date && month >= (installation_date ?? month)) months.push(month);
  return months;
}

/** No layout is published for this report, so it is a plain record of what was done to each lift. */
export async function printMaintenanceRecords(
  ctx: Context,
  { start_date, end_date, ...selection }: ParsedInputOf<typeof liftsApi.bcaReport>,
): Promise<Download> {
  if (end_date < start_date) refuse('The period cannot end before it starts', 'end_date');
  if (end_date > addMonths(start_date, 12 * MAX_YEARS))
    refuse(`Choose a period of at most ${MAX_YEARS} years`, 'end_date');
  const lifts = await reportedLifts(ctx, selection, limits.reportRecords);
  const [contractId = 0, other] = new Set(lifts.map(({ contract_id }) => contract_id));
  if (other) refuse('Choose the lifts of one contract, because each has its own letterhead');
  const { time_zone } = await ctx.db
    .selectFrom('contracts')
    .select('time_zone')
    .where('id', '=', contractId)
    .executeTakeFirstOrThrow();
  const today = await todayAt(ctx, contractId);
  const period = { start_date, end_date };
  const lines = await linesOf(
    ctx,
    lifts.map(({ id }) => id),
    time_zone,
    period,
  );

  const pages = lifts.map((lift): Content => {
    const own = (title: keyof typeof SECTIONS): Line[] =>
      lines[title].filter(({ equipment_id }) => equipment_id === lift.id);
    const served = new Set(own('Maintenance done').map(({ date }) => startOfMonth(date)));
    const missed = monthsToServe(period, lift, today).filter((month) => !served.has(month));
    return [
      titleOf(`Lift maintenance record ${lift.equipment_tag}`),
      factsTable([
        ['Period', `${formatDate(start_date)} to ${formatDate(end_date)}`],
        ['Lift', lift.name],
        ['Location', [lift.root_path, lift.postal_code].filter(Boolean).join(', ')],
        ['Make', [lift.manufacturer, lift.model].filter(Boolean).join(' ')],
        ['Installed', lift.installation_date && formatDate(lift.installation_date)],
        ['Months without a job', missed.map(formatMonth).join(', ') || 'None'],
      ]),
      ...(Object.keys(SECTIONS) as (keyof typeof SECTIONS)[]).map((title): Content => {
        const rows = own(title).map(({ date, cells }) => [formatDate(date), ...cells]);
        return [sectionTitle(title), rows.length > 0 ? linesTable(SECTIONS[title], rows) : 'None.'];
      }),
    ];
  });
  return reportPdf(
    'lift-maintenance-records',
    await letterheadOf(ctx, await settingsOf(ctx, contractId)),
    pages,
  );
}
