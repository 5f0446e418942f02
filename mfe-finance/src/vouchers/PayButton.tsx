import { isZero } from '@precinct/shared-api';
import { useCan } from '@precinct/shared-auth';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { NEW_VOUCHER } from '../addresses';
import { useSource } from './use-source';

interface PayButtonProps {
  type: 'Invoice' | 'Expense';
  document: { id: number; contract_id: number };
}

/** Starts a voucher, while some of the document is on no other. */
export function PayButton({ type, document: { id, contract_id } }: PayButtonProps): ReactNode {
  const navigate = useNavigate();
  const can = useCan();
  const mayPay =
    can('payment_voucher:create', { contract_id }) && can('payment_voucher:read', { contract_id });
  const source = useSource(mayPay ? { type, id } : null).data?.items[0];
  if (!source || isZero(source.balance)) return null;
  return (
    <Button type="primary" onClick={() => void navigate(`${NEW_VOUCHER}?${type.toLowerCase()}=${id}`)}>
      Pay
    </Button>
  );
}
