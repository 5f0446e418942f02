import { addDays, anyOf, wallClock } from '@precinct/shared-api';
import { contractsApi } from '@precinct/shared-api/contracts';
import { useProfile } from '@precinct/shared-auth';
import { FiguresCard, formatDate } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { contractAddress } from '../addresses';

export default function ContractsCard(): ReactElement {
  const soon = addDays(wallClock(new Date(), useProfile().time_zone).date, 90);
  const active = anyOf(['Active']);
  return (
    <FiguresCard
      title="Client contracts"
      list={contractsApi.list}
      page="/v2/contract-client"
      figures={[
        { label: 'To activate', filter: { status: anyOf(['Draft', 'Reopening']) } },
        {
          label: 'Ending in 90 days',
          filter: { status: active, end_date: { type: 'date', function: '<=', value: soon } },
        },
        { label: 'Active', filter: { status: active } },
      ]}
      line={(row) => ({
        to: contractAddress(row),
        name: row.code,
        text: row.name,
        end: formatDate(row.start_date),
      })}
    />
  );
}
