import type { ChecklistSheet, SheetEntry } from '@precinct/shared-api/checklists';
import { jobChecklistsApi, type JobDetail, jobsApi } from '@precinct/shared-api/jobs';
import { attachmentsApi } from '@precinct/shared-api/platform';
import { fillIn, press, refusal, renderSignedIn, server, type User, user } from '@precinct/shared-ui/testing';
import { screen, waitFor, within } from '@testing-library/react';
import JobPage from './JobPage';

const entry = (id: number, label: string, kind: SheetEntry['kind']) =>
  ({
    id,
    label,
    kind,
    group_name: 'Pump',
    value: null,
    min_value: null,
    max_value: null,
    evidence: [],
    follow_ups: [],
  }) as unknown as SheetEntry;

const checklist: ChecklistSheet = {
  ...{ name: 'Service', total: 2, answered: 0, missing: 2, passed: 0, failed: 0, score: null },
  content_checklist: [entry(1, 'No leaks', 'Yes/No'), entry(2, 'Pressure', 'Number')],
};
const rules = {
  sor_code: null,
  flags: [],
  preset_actions: [],
  geo_fencing_applicable_states: [],
  number_of_required_signature: 0,
};
const complete = {
  label: 'Complete',
  to: 'Completed',
  needs_reason: false,
  needs_position: false,
  takes_time: false,
} as const;

async function open(changes: Partial<JobDetail> = {}, who: User = { permissions: ['job_list:update'] }) {
  server.on(jobsApi.get, {
    ...{
      id: 5,
      contract_id: 1,
      job_number: 'JOB-5',
      job_status: 'Started',
      time_zone: 'UTC',
      rules,
      checklist,
    },
    ...{ action_taken: [], work_finding: [], signatures: [], issues: [], site_contacts: [], timeline: [] },
    moves: [complete],
    locks: { job: null, checklist: null, follow_ups: null, issues: null, endorse: 'Not yet' },
    ...changes,
  });
  server.on(attachmentsApi.list, { items: [], total: 0 });
  renderSignedIn(<JobPage />, { path: '/jobs/:id', at: '/jobs/5', ...who });
  await screen.findByText(/^No attachments yet/);
}

afterEach(() => Reflect.deleteProperty(navigator, 'geolocation'));

test("it says what the rate wants first, and offers one tap only with the rate's flag", async () => {
  await open({
    rules: { ...rules, flags: ['checklist_mandatory_complete'], number_of_required_signature: 2 },
  });
  expect(screen.getByRole('group', { name: 'Next step' })).toHaveTextContent(
    'Before completing, finish the checklist (2 to go) and the signatures (2 to go).',
  );
  expect(screen.getByText('0 of 2 needed')).toBeVisible();
  expect(screen.queryByText('Yes to the rest')).toBeNull();
});

test("without the rate's gallery flag, only an attachment that is a photo opens the camera", async () => {
  await open();
  await press('Add');
  const dialog = within(await screen.findByRole('dialog'));
  expect(dialog.getByLabelText('File')).not.toHaveAttribute('capture');
  await user.click(dialog.getByRole('combobox', { name: 'Attachment type' }));
  await user.click(await screen.findByTitle('Photo'));
  await waitFor(() => expect(dialog.getByLabelText('File')).toHaveAttribute('capture', 'environment'));
});

test('a number is saved on leaving its field, and stays there if it is refused', async () => {
  await open();
  server.on(jobChecklistsApi.answer, refusal(422, 'Refused', { 'entries.0.value': 'It takes a number' }));
  await user.type(screen.getByRole('textbox', { name: 'Pressure' }), 'high ');
  expect(server.inputs(jobChecklistsApi.answer)).toEqual([]);
  await user.tab();
  await screen.findByText('Not saved. It takes a number');
  expect(screen.getByRole('textbox', { name: 'Pressure' })).toHaveValue('high');
  expect(server.inputs(jobChecklistsApi.answer)).toEqual([
    { job_id: 5, entries: [{ id: 2, value: 'high' }] },
  ]);
});

test('a second tap waits for the first to be saved, and is the one shown', async () => {
  await open();
  let release = (): void => undefined;
  server.on(
    jobChecklistsApi.answer,
    () => new Promise<object>((resolve) => (release = () => resolve({}))),
    {},
  );
  const sent = () => server.inputs(jobChecklistsApi.answer).map(({ entries }) => entries?.[0].value);
  await user.click(screen.getByRole('radio', { name: 'No' }));
  await user.click(screen.getByRole('radio', { name: 'Yes' }));
  expect(sent()).toEqual(['No']);
  release();
  await waitFor(() => expect(sent()).toEqual(['No', 'Yes']));
  expect(screen.getByRole('radio', { name: 'Yes' })).toBeChecked();
});

const here = { latitude: 1.3, longitude: 103.8 };

test.each([
  ['shared', here],
  ['refused', undefined],
])('a fenced move goes to the server when the position is %s', async (_, coords) => {
  const watchPosition = (found: (position: object) => void, refused: () => void) =>
    coords ? found({ coords }) : refused();
  Object.defineProperty(navigator, 'geolocation', {
    configurable: true,
    value: { watchPosition, clearWatch: jest.fn() },
  });
  await open({ moves: [{ ...complete, needs_position: true }] });
  server.on(jobsApi.move, {});
  await press('Complete');
  await fillIn('Remark', 'Done');
  await press('Complete', screen.getByRole('dialog'));
  await waitFor(() =>
    expect(server.inputs(jobsApi.move)).toEqual([
      { id: 5, job_status: 'Completed', remark: 'Done', ...coords },
    ]),
  );
});

test("a supplier gets no link into the staff's section, and opens an issue in place", async () => {
  await open(
    {
      order_id: 3,
      order_number: 'PWO-3',
      issues: [{ id: 9, issue_number: 'ISS-9', status: 'Open', description: 'Leak', entry_id: 1 }],
    },
    {
      permissions: ['job_list:read', 'order:read', 'issue_register:read'],
      profile: { organization: { id: 2, name: 'Brightline', is_supplier: true } },
    },
  );
  expect(screen.queryAllByRole('link')).toEqual([]);
  expect(
    within(screen.getByRole('listitem', { name: 'No leaks' })).getByRole('button', { name: 'ISS-9' }),
  ).toBeVisible();
});
