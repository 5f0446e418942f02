import { equals } from '@precinct/shared-api';
import type { Slots } from '@precinct/shared-api/federation';
import { damagesApi, damagesStatuses } from '@precinct/shared-api/finance';
import { useApi } from '@precinct/shared-auth';
import { LinesTable, Section, StatusTag } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { DAMAGES, under } from '../addresses';

export default function OrderDamages({ orderId }: Slots['order.related']): ReactNode {
  const { data } = useApi(damagesApi.list, { filter: { order_id: equals(orderId) } });
  if (!data?.total) return null;
  return (
    <Section title="Damages">
      <LinesTable
        lines={data.items}
        columns={[
          {
            key: 'ld_number',
            label: 'LD no.',
            render: (row) => <Link to={under(DAMAGES)(row)}>{row.ld_number}</Link>,
          },
          {
            key: 'status',
            label: 'Status',
            render: (row) => <StatusTag status={row.status} tones={damagesStatuses} />,
          },
          { key: 'reasons', label: 'Reason' },
          { key: 'total', label: 'Total', kind: 'money' },
        ]}
      />
    </Section>
  );
}
