import { vouchersApi } from '@precinct/shared-api/finance';
import type { ReactElement } from 'react';
import { ApprovalQueue } from './ApprovalQueue';
import { voucherColumns } from './queue-columns';

export default function LmVoucherQueuePage(): ReactElement {
  return (
    <ApprovalQueue
      title="LM voucher approvals"
      name="lm-voucher-approvals"
      resource={vouchersApi}
      params={(approval) => ({ approval, kind: 'Lift' as const })}
      columns={voucherColumns}
    />
  );
}
