import type { HotButtonRow } from '@precinct/shared-api/cases';
import { formatDate, StatusTag } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';

const OVERDUE = { Overdue: 'danger' } as const;

export function OverdueTag(): ReactElement {
  return <StatusTag status="Overdue" tones={OVERDUE} />;
}

export function ExpiryDate({ of: { expiry_date, is_overdue } }: { of: HotButtonRow }): ReactNode {
  return (
    expiry_date && (
      <>
        {formatDate(expiry_date)} {is_overdue && <OverdueTag />}
      </>
    )
  );
}
