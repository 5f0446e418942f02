import type { OffsetRow, VoucherRow } from '@precinct/shared-api/finance';
import type { ListColumn } from '@precinct/shared-ui';

const common = [
  { key: 'pay_to_name', width: 170, grow: true },
  { key: 'contract_name', width: 150, grow: true },
  { key: 'created_by_name', width: 124 },
  { key: 'current_approver', width: 140 },
  { key: 'total', width: 112 },
] as const;

export const voucherColumns: ListColumn<VoucherRow>[] = [
  { key: 'pv_number', width: 140 },
  { key: 'status', width: 140 },
  { key: 'pv_date', width: 112 },
  ...common,
];

/** For credit notes and offsets. */
export const noteColumns: ListColumn<Omit<OffsetRow, 'status'> & { status: string }>[] = [
  { key: 'doc_no', width: 140 },
  { key: 'status', width: 140 },
  { key: 'doc_date', width: 112 },
  ...common,
];
