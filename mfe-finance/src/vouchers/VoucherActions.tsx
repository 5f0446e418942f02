import { isZero } from '@precinct/shared-api';
import { type Voucher, voucherMoves, vouchersApi } from '@precinct/shared-api/finance';
import { useCan } from '@precinct/shared-auth';
import { DialogButton, FormDialog, messages } from '@precinct/shared-ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { PAYMENT_FILES } from '../addresses';
import { isUnapproved } from '../documents/is-unapproved';
import { MoveButtons } from '../documents/moves/MoveButtons';
import { VoucherFields } from './VoucherFields';
import { RecordPaymentDialog, ReturnPaymentDialog } from './payment-dialogs';

/** For those who may update it. While a voucher is with the bank, only the bank's answer moves it. */
export function VoucherActions({ voucher }: { voucher: Voucher }): ReactElement {
  const { status, contract_id, pv_number } = voucher;
  const navigate = useNavigate();
  const isWithBank = status === 'Approved' && voucher.payment_file_id !== null;
  const isToPay = status === 'Approved' && !isWithBank;
  const isTransfer = voucher.payment_mode === 'Bank Transfer' && !voucher.why_no_transfer;
  const mayTransfer = useCan()('uob_payment:create', { contract_id });
  return (
    <>
      {isToPay && isTransfer && mayTransfer && (
        <Button type="primary" onClick={() => void navigate(PAYMENT_FILES)}>
          Pay by bank file
        </Button>
      )}
      {isToPay && (
        <DialogButton label="Record payment" primary={!isTransfer}>
          {(close) => <RecordPaymentDialog voucher={voucher} onClose={close} />}
        </DialogButton>
      )}
      {status === 'Paid' && !isZero(voucher.total) && (
        <DialogButton label="Payment returned" icon="restore">
          {(close) => <ReturnPaymentDialog voucher={voucher} onClose={close} />}
        </DialogButton>
      )}
      {!isWithBank && (
        <MoveButtons endpoint={vouchersApi.move} moves={voucherMoves} document={voucher} number={pv_number} />
      )}
      {isUnapproved(voucher) && (
        <DialogButton label="Edit" icon="edit">
          {(close) => (
            <FormDialog
              title={`Edit ${pv_number}`}
              width={680}
              endpoint={vouchersApi.update}
              initial={{ ...voucher, ap_invoice_ids: [] }}
              success={messages.updated}
              onClose={close}
            >
              <VoucherFields />
            </FormDialog>
          )}
        </DialogButton>
      )}
    </>
  );
}
