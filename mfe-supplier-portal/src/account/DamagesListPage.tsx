import { chargedDamagesApi, type ChargedDamagesRow } from '@precinct/shared-api/finance';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const columns: ListColumn<ChargedDamagesRow>[] = [
  { key: 'ld_number', width: 144 },
  { key: 'status', width: 110 },
  { key: 'ld_date', width: 112 },
  { key: 'reasons', width: 260, grow: true },
  { key: 'contract_name', width: 160, grow: true },
  { key: 'total', width: 110 },
  { key: 'outstanding', width: 110 },
];

export default function DamagesListPage(): ReactElement {
  return (
    <Page title="Damages">
      <ListScreen
        name="supplier-damages"
        list={chargedDamagesApi.list}
        export={chargedDamagesApi.export}
        columns={columns}
        link={({ id }) => `/supplier-portal/damages/${id}`}
        empty="No damages have been issued to your company."
      />
    </Page>
  );
}
