import type { ImportResult } from '@precinct/shared-api';
import { screen, waitFor } from '@testing-library/react';
import {
  choose,
  fileNamed,
  press,
  refusal,
  renderSignedIn,
  savedFiles,
  server,
  user,
  withProgress,
} from '../testing';
import { liftsApi } from '../testing/lifts';
import ImportDialog from './ImportDialog';

const { run, template } = liftsApi.import;
const clean: ImportResult = {
  headers: ['Lift no', 'Tag'],
  fields: [{ key: 'code', label: 'Code', required: true, column: 0 }],
  preview: [{ line: 2, values: { code: '007' } }],
  notices: [],
  problems: [],
  total: 3,
  created: 2,
  updated: 1,
  unchanged: 0,
  rejected: 0,
  import_log_id: null,
};

const pick = (name = 'lifts.csv') => user.upload(screen.getByLabelText('CSV file'), new File(['x'], name));
const previewed = () => screen.findByText('3 rows: 2 to add, 1 to update, 0 unchanged, 0 bad');
const sent = () =>
  server.inputs(run).map(({ file_import, ...options }) => ({ file: file_import.name, ...options }));

beforeEach(() => {
  renderSignedIn(<ImportDialog endpoints={liftsApi.import} params={{}} noun="lifts" onClose={jest.fn()} />);
});

test('only a .csv file is taken, and importing needs one', async () => {
  await pick('lifts.xlsx');
  await screen.findByText('File format is incorrect. Please select a .csv file!');
  await press('Import');
  await screen.findByText('Please choose file to import');
  expect(sent()).toEqual([]);
});

test('the template can be downloaded', async () => {
  server.on(template, fileNamed('lifts-template.csv'));
  await press('Template');
  await waitFor(() => expect(savedFiles).toEqual(['lifts-template.csv']));
});

test('a corrected column is previewed again, and then imported', async () => {
  server.on(run, withProgress([{ step: 'Checking', done: 1, total: 3 }], clean));
  await pick();
  await previewed();
  expect(screen.getByText('007')).toBeInTheDocument();
  await choose('Column for Code', 'Tag');
  await previewed();
  await press('Import');
  await screen.findByText('3 rows: 2 added, 1 updated, 0 unchanged, 0 skipped');
  expect(sent()).toEqual([
    { file: 'lifts.csv', dry_run: true },
    { file: 'lifts.csv', dry_run: true, mapping: { code: 1 } },
    { file: 'lifts.csv', skip_bad_rows: false, mapping: { code: 1 } },
  ]);
});

test('bad rows are shown by line and column, and stop the import unless they are skipped', async () => {
  server.on(run, {
    ...clean,
    updated: 0,
    rejected: 1,
    problems: [{ line: 4, column: 'Code', message: 'Required' }],
  });
  await pick();
  expect((await screen.findByText('Required')).closest('tr')).toHaveTextContent('4CodeRequired');
  expect(screen.getByRole('button', { name: 'Import' })).toBeDisabled();
  await user.click(screen.getByLabelText('Skip the bad rows and import the rest'));
  await press('Import');
  await screen.findByText('3 rows: 2 added, 0 updated, 0 unchanged, 1 skipped');
  expect(sent().at(-1)).toEqual({ file: 'lifts.csv', skip_bad_rows: true });
});

test("a file that cannot be read gets the server's reason", async () => {
  server.on(run, refusal(422, 'The file has no header row'));
  await pick();
  expect(await screen.findByRole('alert')).toHaveTextContent('The file has no header row');
});

test('a fault while saving is reported', async () => {
  server.on(run, clean, refusal(500));
  await pick();
  await previewed();
  await press('Import');
  expect(await screen.findByText("Can't import data!")).toBeInTheDocument();
});

test('the notices are still shown with the outcome', async () => {
  server.on(run, { ...clean, notices: ['2 buildings are new'] });
  await pick();
  await previewed();
  await press('Import');
  await screen.findByText('3 rows: 2 added, 1 updated, 0 unchanged, 0 skipped');
  expect(screen.getByText('2 buildings are new')).toBeInTheDocument();
});
