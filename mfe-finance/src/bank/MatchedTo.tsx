import type { Permission } from '@precinct/shared-api';
import { useCan } from '@precinct/shared-auth';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PAYMENT_FILES, PAYNOW_CODES, VOUCHERS } from '../addresses';

interface Matched {
  matched_to: string | null;
  voucher_id: number | null;
  qr_id: number | null;
  payment_file_id?: number | null;
}

/** The document that a line from the bank stands for. */
export function MatchedTo({ of }: { of: Matched }): ReactNode {
  const can = useCan();
  const targets: [number | null | undefined, string, Permission][] = [
    [of.voucher_id, VOUCHERS, 'payment_voucher:read'],
    [of.qr_id, PAYNOW_CODES, 'uob_generate_qr:read'],
    [of.payment_file_id, PAYMENT_FILES, 'uob_payment:read'],
  ];
  const target = targets.find(([id, , permission]) => id && can(permission));
  return target ? <Link to={`${target[1]}/${target[0]}`}>{of.matched_to}</Link> : (of.matched_to ?? '-');
}
