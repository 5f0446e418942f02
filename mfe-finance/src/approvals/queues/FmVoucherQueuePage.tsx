import { vouchersApi } from '@precinct/shared-api/finance';
import type { ReactElement } from 'react';
import { ApprovalQueue } from './ApprovalQueue';
import { voucherColumns } from './queue-columns';

export default function FmVoucherQueuePage(): ReactElement {
  return (
    <ApprovalQueue
      title="FM voucher approvals"
      name="fm-voucher-approvals"
      resource={vouchersApi}
      params={(approval) => ({ approval, kind: 'Facility' as const })}
      columns={voucherColumns}
    />
  );
}
