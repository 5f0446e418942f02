import { offsetMoves, type OffsetRow, offsetsApi } from '@precinct/shared-api/finance';
import { DeleteAction, type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { OFFSETS, under } from '../addresses';
import { MoveMenu } from '../documents/moves/MoveMenu';
import { NewDocument } from '../documents/NewDocument';
import { OffsetDialog } from './OffsetDialog';

const columns: ListColumn<OffsetRow>[] = [
  { key: 'doc_no', width: 140 },
  { key: 'status', width: 140 },
  { key: 'doc_date', width: 112 },
  { key: 'pay_to_name', width: 180, grow: true },
  { key: 'contract_name', width: 160, grow: true },
  { key: 'source', width: 160, grow: true },
  { key: 'total', width: 112 },
];

export default function OffsetListPage(): ReactElement {
  return (
    <Page title="Offsets">
      <ListScreen
        name="offset-listing"
        list={offsetsApi.list}
        export={offsetsApi.export}
        columns={columns}
        link={under(OFFSETS)}
        empty="An offset sets a supplier's credit notes and damages against its invoices, with no cash moving."
      >
        <NewDocument endpoint={offsetsApi.create} label="New offset">
          {(close) => <OffsetDialog onClose={close} />}
        </NewDocument>
        <MoveMenu endpoint={offsetsApi.move} moves={offsetMoves} />
        <DeleteAction endpoint={offsetsApi.delete} />
      </ListScreen>
    </Page>
  );
}
