import { type Batch, batchesApi } from '@precinct/shared-api/suppliers';
import { press, renderSignedIn, server, user } from '@precinct/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { SubmitFileDialog } from './SubmitFileDialog';

const batch = {
  batch_no: 'BAT-1',
  contract_id: 1,
  supplier_id: 2,
  file_type: 'DORJ',
  lmu_inbound_log_id: 9,
} as Batch;
const result = {
  batch_id: 4,
  taken_count: 1,
  repeated_count: 0,
  batch_error_count: 1,
  gst: '0.00',
  total_price: '0.00',
  findings: [],
  notices: [],
  doubts: ['date_order'],
  errors: [{ line: 3, document_number: 'DJ-2', column_name: 'SOR code', message: 'No such rate' }],
};
const upload = (name: string) => user.upload(screen.getByLabelText('File'), new File(['x'], name));
const lastSent = () => server.lastInput(batchesApi.submit);

test('each file and each choice gets a dry run, and the correction is sent as it was last checked', async () => {
  server.on(batchesApi.submit, result);
  renderSignedIn(<SubmitFileDialog corrects={batch} onClose={jest.fn()} />, { isSuper: true });

  await upload('first.csv');
  expect((await screen.findByText('No such rate')).closest('tr')).toHaveTextContent('3DJ-2SOR code');
  await user.click(screen.getByLabelText(/^Month first/));
  await upload('second.csv');
  const sent = { file_import: { name: 'second.csv' }, date_order: 'month-first', lmu_inbound_log_id: 9 };
  await waitFor(() => expect(lastSent()).toMatchObject({ ...sent, dry_run: true }));

  await press('Submit');
  await screen.findByRole('heading', { name: 'Another page' });
  expect(lastSent()).toMatchObject(sent);
  expect(lastSent()).not.toHaveProperty('dry_run');
});
