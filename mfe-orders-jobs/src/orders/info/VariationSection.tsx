import { requestStatuses } from '@precinct/shared-api/approvals';
import { type OrderVariation, variationLineColumns } from '@precinct/shared-api/orders';
import { formatInstant, LinesTable, Section, StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export function VariationSection({
  variation,
  timeZone,
}: {
  variation: OrderVariation;
  timeZone: string;
}): ReactElement {
  const { number, status, reason, created_by_name, created_at } = variation;
  return (
    <Section
      title={`Variation ${number}`}
      hint={`${reason} · ${created_by_name} · ${formatInstant(created_at, timeZone)}`}
      actions={<StatusTag status={status} tones={requestStatuses} />}
    >
      <LinesTable
        lines={variation.lines}
        columns={variationLineColumns}
        totals={{ 'Previous total': variation.total_before, 'Total with it': variation.total_after }}
      />
    </Section>
  );
}
