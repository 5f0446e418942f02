import { damagesApi, damagesMoves, type DamagesRow } from '@precinct/shared-api/finance';
import { DeleteAction, type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { DAMAGES, under } from '../addresses';
import { MoveMenu } from '../documents/moves/MoveMenu';
import { NewDocument } from '../documents/NewDocument';
import { DamagesDialog } from './DamagesDialog';

const columns: ListColumn<DamagesRow>[] = [
  { key: 'ld_number', width: 136 },
  { key: 'status', width: 104 },
  { key: 'ld_date', width: 112 },
  { key: 'supplier_name', width: 170, grow: true },
  { key: 'reasons', width: 180, grow: true },
  { key: 'order_number', width: 144 },
  { key: 'total', width: 106 },
  { key: 'outstanding', width: 106 },
];

export default function DamagesListPage(): ReactElement {
  return (
    <Page title="Liquidated damages">
      <ListScreen
        name="liquidated-damages-listing"
        list={damagesApi.list}
        export={damagesApi.export}
        columns={columns}
        link={under(DAMAGES)}
        empty="Claim damages for a supplier's breach here. A missed SLA and a performance assessment draft them too."
      >
        <NewDocument endpoint={damagesApi.create} label="New damages">
          {(close) => <DamagesDialog onClose={close} />}
        </NewDocument>
        <MoveMenu endpoint={damagesApi.move} moves={damagesMoves} />
        <DeleteAction endpoint={damagesApi.delete} />
      </ListScreen>
    </Page>
  );
}
