import { type BankTransaction, transactionsApi } from '@precinct/shared-api/bank';
import { press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { waitFor } from '@testing-library/react';
import { MatchDialog } from './MatchDialog';

test('a wrong match can be undone', async () => {
  const line = {
    id: 5,
    status: 'Matched',
    amount: '20.00',
    booking_date: '2026-03-02',
    qr_id: 1,
    matched_to: 'PN1',
    note: 'Cards',
  } as BankTransaction;
  const onClose = jest.fn();
  server.on(transactionsApi.match, line);
  renderSignedIn(<MatchDialog line={line} onClose={onClose} />, { isSuper: true });
  await press('Unmatch');
  await waitFor(() => expect(onClose).toHaveBeenCalled());
  expect(server.inputs(transactionsApi.match)).toEqual([{ id: 5 }]);
});
