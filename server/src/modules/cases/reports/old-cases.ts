import { field, wallClock } from '@precinct/shared-api';
import { caseSettingsApi, oldCasesApi } from '@precinct/shared-api/cases';
import {
  authorizeChange,
  defineImport,
  defineList,
  deleteRecords,
  fold,
  given,
  mergeRows,
  onWholeContract,
  pastMoment,
  refuse,
  requireContract,
  type Route,
  route,
  type Stored,
  whyNotAllowed,
} from '../../../platform';

export const oldCaseList = defineList(oldCasesApi.list, ({ db, actor }, { contract_id }) =>
  db
    .selectFrom('old_cases')
    .innerJoin('contracts', 'contracts.id', 'old_cases.contract_id')
    .selectAll('old_cases')
    .select(['contracts.name as contract_name', 'time_zone'])
    .where(onWholeContract(actor, 'old_case_management:read', 'old_cases.contract_id'))
    .where(given('old_cases.contract_id', contract_id)),
);

type Values = Record<Exclude<keyof Stored<'old_cases'>, 'id' | 'version' | 'contract_id'>, string>;

const oldCaseImport = defineImport<Values, { contract_id: number }>(oldCasesApi.import, {
  kind: 'Old cases',
  fields: {
    case_number: {
      label: 'Case no.',
      kind: 'code',
      required: true,
      aliases: ['Case', 'Case ID', 'Ticket', 'Reference'],
    },
    status: { label: 'Status', kind: 'code' },
    reported_at: {
      label: 'Reported',
      kind: 'moment',
      required: true,
      aliases: ['Reported date', 'Date', 'Created'],
    },
    completed_at: { label: 'Completed', kind: 'moment', aliases: ['Completed date', 'Closed', 'Resolved'] },
    location: { label: 'Location', kind: 'code', aliases: ['Property', 'Address'] },
    category: { label: 'Category', kind: 'code', aliases: ['Service category', 'Nature of feedback'] },
    priority_name: { label: 'Priority', kind: 'code' },
    feedback_detail: { label: 'Feedback', kind: 'text', required: true, aliases: ['Description', 'Details'] },
    action_taken: { label: 'Action taken', kind: 'text', aliases: ['Resolution'] },
    requestor_name: { label: 'Requestor', kind: 'code', aliases: ['Requester', 'Reported by', 'Name'] },
    requestor_phone: { label: 'Phone', kind: 'code', aliases: ['Contact no'] },
    requestor_email: { label: 'Email', kind: 'code' },
  },
  rules: {
    case_number: field.text(100),
    status: field.text(),
    location: field.text(500),
    category: field.text(),
    priority_name: field.text(),
    feedback_detail: field.text(10_000),
    action_taken: field.text(10_000),
    requestor_name: field.text(),
    requestor_phone: field.text(),
    requestor_email: field.text(254),
    reported_at: field.moment,
    completed_at: field.moment,
  },
  async save(ctx, run) {
    const { id: contract_id, time_zone } = await requireContract(ctx, run.params.contract_id);
    authorizeChange(ctx.actor, caseSettingsApi, 'create', { contract_id });
    const stored = await ctx.db
      .selectFrom('old_cases')
      .selectAll()
      .where('contract_id', '=', contract_id)
      .execute();
    const byNumber = new Map(stored.map((one) => [fold(one.case_number), one]));

    const { counts } = await mergeRows(ctx, run, 'old_cases', {
      keyOf: ({ case_number }) => [case_number],
      plan({ case_number = '', feedback_detail = '', ...values }) {
        const reported_at = pastMoment(ctx, values.reported_at ?? '', time_zone, 'reported_at');
        const completed_at =
          values.completed_at && pastMoment(ctx, values.completed_at, time_zone, 'completed_at');
        // A day without a time stands for all of that day.
        if (
          completed_at &&
          wallClock(new Date(completed_at), time_zone).date < wallClock(new Date(reported_at), time_zone).date
        )
          refuse('It cannot have been completed before it was reported', 'completed_at');
        const details = { ...values, feedback_detail, reported_at, completed_at };
        const before = byNumber.get(fold(case_number));
        return before ? { before, values: details } : { values: { ...details, contract_id, case_number } };
      },
      allowUpdate: () => authorizeChange(ctx.actor, caseSettingsApi, 'update', { contract_id }),
    });
    return counts;
  },
});

export const oldCaseRoutes: Route[] = [
  route(oldCasesApi.list, oldCaseList.page),
  route(oldCasesApi.export, oldCaseList.export),
  route(oldCasesApi.get, oldCaseList.one),
  ...oldCaseImport.routes,
  route(oldCasesApi.delete, (ctx, input) =>
    oldCaseList.bulk(ctx, input, {
      whyNot: (row) => whyNotAllowed(ctx.actor, 'old_case_management:delete', row),
      run: (rows) => deleteRecords(ctx, 'old_cases', rows),
    }),
  ),
];
