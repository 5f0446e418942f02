import { anyOf, type ChartBar } from '@precinct/shared-api';
import {
  caseClockApi,
  caseDashboardApi,
  caseFeedbackApi,
  casesApi,
  emailsApi,
  nltReportsApi,
  oldCasesApi,
} from '@precinct/shared-api/cases';
import { addUser, caseInput, csvFile, usePrecinct } from '../../../testing';

const api = usePrecinct();
const manager = api.as('manager');

test.each(['manager', 'zone'])(
  "each figure of the %s's dashboard is the total of the list that it opens",
  async (person) => {
    const client = api.as(person);
    const { today, mean_rating: _, unread, ...charts } = await client.call(caseDashboardApi.count, {});
    const figures = [
      ...today,
      ...Object.values(charts).flatMap((bars) => bars.flatMap((bar) => bar.figures)),
    ];
    for (const { value, filter } of figures.filter((one) => one.value !== '0'))
      expect(String((await client.call(casesApi.list, { filter, limit: 1 })).total)).toBe(value);
    for (const { value, filter, box } of unread)
      expect(
        String(
          (await client.call(emailsApi.list, { filter, box, use_default_filter: true, limit: 1 })).total,
        ),
      ).toBe(value);

    const sum = (bars: ChartBar[]) =>
      bars.flatMap((bar) => bar.figures).reduce((all, { value }) => all + Number(value), 0);
    expect([sum(charts.by_status), sum(charts.by_person)]).toEqual([
      Number(today[0]!.value),
      Number(today[0]!.value),
    ]);
  },
);

test('the mean rating is that of the feedback list', async () => {
  const { mean_rating } = await manager.call(caseDashboardApi.count, {});
  const { items } = await manager.call(caseFeedbackApi.list, { filter: mean_rating!.filter });
  expect(Number(mean_rating!.value)).toBeCloseTo(
    items.reduce((sum, { rating }) => sum + rating, 0) / items.length,
    0,
  );
});

test("the NLT export keeps to the list's filter and to NLT cases, and has the office, the team and each reminder", async () => {
  const rows = async (input: object) =>
    String(await manager.download(nltReportsApi.exportCases, input))
      .trim()
      .split('\r\n');
  const columns = [
    'centre_office',
    'escalated_to',
    'first_reminder_at',
    'second_reminder_at',
    'third_reminder_at',
  ];
  expect(await rows({ columns, filter: { status: anyOf(['2nd ST Reminder']) } })).toEqual([
    'Centre office,Escalated to,1st ST Reminder,2nd ST Reminder,3rd ST Reminder',
    expect.stringMatching(/^East,Field team East,[^,]+,[^,]+,$/),
  ]);
  expect(await rows({ view: 'closed' })).toHaveLength(2);
  expect(await rows({ contract_id: api.ids.contract.harbour })).toHaveLength(1);
});

test('the activity report names key actions, and hides internal steps from a tenant', async () => {
  const filter = { nlt_case_key_action: anyOf(['ST No Response']) };
  expect((await manager.call(nltReportsApi.activities, { filter })).items).toMatchObject([
    { actor: null, is_nlt: true },
  ]);

  const { client } = await addUser(api, {
    kind: 'tenant',
    permissions: ['case_management:read', 'case_management:create', 'old_case_management:read'],
  });
  const { id } = await client.call(casesApi.create, caseInput(api));
  await manager.call(caseClockApi.pause, { id, reason: 'A difficult tenant' });
  const { items } = await client.call(nltReportsApi.activities, {});
  expect([...new Set(items.map(({ case_id }) => case_id))]).toEqual([id]);
  expect(JSON.stringify(items)).not.toContain('difficult');
  expect((await client.call(oldCasesApi.list, {})).total).toBe(0);
});

test("old cases are read in the contract's time zone, and matched by their number", async () => {
  const contract_id = api.ids.contract.northgate;
  const run = (status: string) =>
    manager.call(oldCasesApi.import.run, {
      contract_id,
      file_import: csvFile(`Ticket,Date,Description,Status\nT-1,25/04/2020 09:30,A leak,${status}`),
    });
  expect([await run('Open'), await run('Open'), await run('Done')]).toMatchObject([
    { created: 1 },
    { unchanged: 1 },
    { updated: 1 },
  ]);
  expect((await manager.call(oldCasesApi.list, { contract_id })).items).toMatchObject([
    { case_number: 'T-1', status: 'Done', reported_at: '2020-04-25T01:30:00.000Z' },
  ]);
});

test('an old case that was completed before the day of its report is a bad row', async () => {
  const lines = [
    'Ticket,Date,Closed,Description',
    'T-2,25/04/2020 09:30,25/04/2020,A leak',
    'T-3,25/04/2020 09:30,24/04/2020,A leak',
  ];
  const input = {
    contract_id: api.ids.contract.northgate,
    file_import: csvFile(lines.join('\n')),
    dry_run: true,
  };
  expect(await manager.call(oldCasesApi.import.run, input)).toMatchObject({
    created: 1,
    problems: [{ line: 3, column: 'Closed' }],
  });
});
