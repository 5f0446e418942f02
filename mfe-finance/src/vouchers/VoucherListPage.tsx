import { voucherMoves, type VoucherRow, vouchersApi } from '@precinct/shared-api/finance';
import { DeleteAction, type ListColumn, ListScreen, NewAction, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { NEW_VOUCHER, under, VOUCHERS } from '../addresses';
import { MoveMenu } from '../documents/moves/MoveMenu';

const columns: ListColumn<VoucherRow>[] = [
  { key: 'pv_number', width: 136 },
  { key: 'status', width: 140 },
  { key: 'pv_date', width: 112 },
  { key: 'pay_to_name', width: 180, grow: true },
  { key: 'contract_name', width: 150, grow: true },
  { key: 'payment_mode', width: 120 },
  { key: 'paid_date', width: 112 },
  { key: 'total', width: 112 },
];

export default function VoucherListPage(): ReactElement {
  const navigate = useNavigate();
  return (
    <Page title="Payment vouchers">
      <ListScreen
        name="payment-voucher-listing"
        list={vouchersApi.list}
        export={vouchersApi.export}
        columns={columns}
        link={under(VOUCHERS)}
        empty="A voucher pays one payee's verified invoices and expenses. A payment run makes many at once."
      >
        <NewAction
          endpoint={vouchersApi.create}
          label="New voucher"
          onClick={() => void navigate(NEW_VOUCHER)}
        />
        <MoveMenu endpoint={vouchersApi.move} moves={voucherMoves} />
        <DeleteAction endpoint={vouchersApi.delete} />
      </ListScreen>
    </Page>
  );
}
