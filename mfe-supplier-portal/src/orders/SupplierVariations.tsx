import { requestStatuses } from '@precinct/shared-api/approvals';
import { type Order, variationLineColumns } from '@precinct/shared-api/orders';
import { formatInstant, LinesTable, Section, StatusTag } from '@precinct/shared-ui';
import type { ReactNode } from 'react';

export function SupplierVariations({ order }: { order: Order }): ReactNode {
  return order.variations.map(
    ({ id, number, status, reason, created_at, lines, total_before, total_after }) => (
      <Section
        key={id}
        title={`Variation ${number}`}
        hint={`${reason} · ${formatInstant(created_at, order.time_zone)}`}
        actions={<StatusTag status={status} tones={requestStatuses} />}
      >
        <LinesTable
          lines={lines}
          columns={variationLineColumns}
          totals={{ 'Previous total': total_before, 'Total with it': total_after }}
        />
      </Section>
    ),
  );
}
