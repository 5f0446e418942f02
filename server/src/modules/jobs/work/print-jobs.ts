import { formatDate, formatInstant } from '@precinct/shared-api';
import type { Content } from 'pdfmake/interfaces';
import {
  type Context,
  type Download,
  factsTable,
  linesTable,
  printRemarks,
  reportPdf,
  sectionTitle,
  titleOf,
} from '../../../platform';
import { printSheet } from '../../checklists';
import { letterheadOf, settingsOf } from '../../contracts';
import { oneContractOf } from '../planning/assign-jobs';
import { jobDetail, type WholeJob } from './job-detail';

/** `sheets` has every entry but no photos, which suits many jobs at once and jobs to fill in by hand. */
type ReportType = 'full' | 'summary' | 'sheets';

const ISSUE_COLUMNS = [
  { label: 'Issue no.', width: 90 },
  { label: 'Issue', width: 330 },
  { label: 'Status', width: 70 },
];

async function jobPage(ctx: Context, job: WholeJob, type: ReportType): Promise<Content> {
  const options = { timeZone: job.time_zone, withPhotos: type === 'full', withPassed: type !== 'summary' };
  const when = (time: string | null, name?: string | null): string | null =>
    time && [formatInstant(time, job.time_zone), name].filter(Boolean).join(' by ');
  const page: Content[] = [
    titleOf(`Job report ${job.job_number}`),
    factsTable([
      ['Status', job.is_late ? `${job.job_status}, late` : job.job_status],
      ['Programme', job.maint_description],
      ['Equipment', job.equipment_tag && `${job.equipment_tag}, ${job.equipment_name}`],
      ['Location', job.root_path],
      [
        'Planned',
        `${formatDate(job.planned_date)} (from ${formatDate(job.due_from)} to ${formatDate(job.due_by)})`,
      ],
      [
        'Assigned to',
        [job.supplier, job.team_in_charge_name, job.staff_in_charge_name].filter(Boolean).join(', '),
      ],
      ['Work order', job.order_number],
      ['Instructions', job.instructions],
      ['Started', when(job.started_at)],
      ['Work ended', when(job.ended_at)],
      ['Completed', when(job.completed_at, job.completed_by_name)],
      ['Endorsed', when(job.endorsed_at, job.endorsed_by_name)],
      ['Verified', when(job.verified_at, job.verified_by_name)],
    ]),
  ];
  if (job.pre_condition)
    page.push(await printSheet(ctx, job.pre_condition, options, `Pre-condition: ${job.pre_condition.name}`));
  if (job.checklist) page.push(await printSheet(ctx, job.checklist, options));
  for (const [title, remarks] of [
    ['Work findings', job.work_finding],
    ['Action taken', job.action_taken],
  ] as const)
    page.push(await printRemarks(ctx, sectionTitle(title), remarks, options));
  if (job.issues.length > 0)
    page.push(
      sectionTitle('Issues'),
      linesTable(
        ISSUE_COLUMNS,
        job.issues.map(({ issue_number, description, status }) => [issue_number, description, status]),
      ),
    );
  page.push(
    await printRemarks(ctx, sectionTitle('Signatures'), job.signatures, { ...options, withPhotos: true }),
  );
  return page;
}

/** Each job starts a page, under its contract's letterhead. */
export async function printJobs(ctx: Context, ids: number[], type: ReportType): Promise<Download> {
  const jobs: WholeJob[] = [];
  for (const id of ids) jobs.push(await jobDetail(ctx, { id }));
  const letterhead = await letterheadOf(
    ctx,
    await settingsOf(ctx, oneContractOf(jobs, 'its own letterhead')),
  );
  const pages: Content[] = [];
  for (const job of jobs) pages.push(await jobPage(ctx, job, type));
  return reportPdf(jobs.length === 1 ? (jobs[0]?.job_number ?? 'job') : 'job-reports', letterhead, pages);
}
