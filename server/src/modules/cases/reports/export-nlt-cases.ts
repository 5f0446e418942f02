import type { ColumnInfo, ParsedInputOf } from '@precinct/shared-api';
import type { nltReportsApi } from '@precinct/shared-api/cases';
import { type CaseRow, casesApi, type CaseStatus } from '@precinct/shared-api/cases';
import { type RawBuilder, sql } from 'kysely';
import { type Context, defineList, type Download } from '../../../platform';
import { caseList } from '../case-list';
import { centreOfficeAt } from '../nlt/teams-for';

type Input = ParsedInputOf<typeof nltReportsApi.exportCases>;

const STEPS = {
  first_reminder_at: '1st ST Reminder',
  second_reminder_at: '2nd ST Reminder',
  third_reminder_at: '3rd ST Reminder',
  fourth_reminder_at: '4th ST Reminder',
  no_response_at: 'ST No Response',
  team_replied_at: 'ST Replied',
} satisfies Record<string, CaseStatus>;

const columns: Record<string, ColumnInfo> = {
  ...casesApi.list.columns,
  centre_office: { kind: 'text', label: 'Centre office', nullable: true },
  ...Object.fromEntries(
    Object.entries(STEPS).map(([key, label]) => [key, { kind: 'instant', label, nullable: true }]),
  ),
  remind_at: { kind: 'instant', label: 'Next reminder', nullable: true },
};

const USUAL_COLUMNS = [
  ...[
    'case_number',
    'status',
    'reported_at',
    'avenue_of_feedback',
    'service_category_name',
    'nature_of_feedback',
  ],
  ...['feedback_detail', 'property_name', 'postal_code', 'centre_office'],
  ...['requestor_name', 'requestor_phone', 'requestor_email', 'requestor_type', 'requestor_company'],
  'person_in_charge',
  'escalated_to',
  'escalated_at',
  ...Object.keys(STEPS),
  'remind_at',
  ...['completed_at', 'closed_at', 'contract_name'],
];

/** Since the latest escalation, because each one starts its reminders afresh. */
const stepTimes = Object.entries(STEPS).map(
  ([key, status]) => sql`(
    select min(time_stamp) from activity_logs
    where work_item_type = 'cases' and work_item_id = cases.id and not is_manual
      and starts_with(action, ${status}) and time_stamp >= cases.escalated_at
  ) as ${sql.id(key)}`,
);

const nltCaseList = defineList(
  { ...casesApi.list, noun: ['NLT case', 'NLT cases'], columns },
  (_ctx, { cases }: Input & { cases: RawBuilder<CaseRow> }) => sql<CaseRow>`(
    select cases.*, ${centreOfficeAt(sql.ref<string>('cases.lft'))} as centre_office, ${sql.join(stepTimes)}
    from ${cases} as cases where is_nlt
  )`,
);

export async function exportNltCases(ctx: Context, input: Input): Promise<Download> {
  const cases = await caseList.matching(ctx, { ...input, filter: {}, sortColumn: undefined });
  return nltCaseList.export(ctx, { ...input, cases, columns: input.columns ?? USUAL_COLUMNS });
}
