import type { VisitTally } from '@precinct/shared-api/suppliers';

export interface TallyLine {
  label: string;
  visits: number;
  amount: string;
}

export const TALLY_COLUMNS = [
  { key: 'label', label: 'What' },
  { key: 'visits', label: 'Visits', kind: 'number', width: 100 },
  { key: 'amount', label: 'Before GST', kind: 'money', width: 140 },
] as const;

export function tallyLines({ payable, not_verified, billed_before }: VisitTally): TallyLine[] {
  return [
    { label: 'Verified', ...payable },
    { label: 'Not verified', ...not_verified },
    ...(billed_before.visits > 0 ? [{ label: 'Billed before', ...billed_before }] : []),
  ];
}
