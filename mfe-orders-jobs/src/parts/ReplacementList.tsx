import { type PartReplacementRow, partReplacementsApi } from '@precinct/shared-api/lifts';
import {
  DeleteAction,
  type ListColumn,
  ListScreen,
  NewAction,
  type OpenSelection,
  SelectionAction,
  useDownload,
} from '@precinct/shared-ui';
import { Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { ContractImport } from '../lifts/ContractImport';
import { NewReplacementDialog } from './NewReplacementDialog';
import { replacementAddress } from './part-address';

const columns: ListColumn<PartReplacementRow>[] = [
  { key: 'replacement_number', width: 140 },
  { key: 'status', width: 104 },
  { key: 'equipment_tag', width: 120 },
  { key: 'replacement_date', width: 110 },
  { key: 'parts', width: 190, grow: true },
  { key: 'supplier_name', width: 150, grow: true },
  { key: 'order_number', width: 144 },
  { key: 'total', width: 104 },
];

function MassPrintDialog({ input, described, close }: OpenSelection): ReactElement {
  const { run, isRunning } = useDownload(partReplacementsApi.massPrint);
  async function print(): Promise<void> {
    if (await run(input)) close();
  }
  return (
    <Modal
      open
      title={`Mass Print: ${described}`}
      style={{ top: 48 }}
      okText="Print"
      confirmLoading={isRunning}
      onOk={() => void print()}
      onCancel={close}
    >
      <p>One PDF, with a page for each record. They must be of one contract.</p>
    </Modal>
  );
}

export function ReplacementList(): ReactElement {
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <ListScreen
        name="parts-replacement"
        list={partReplacementsApi.list}
        export={partReplacementsApi.export}
        columns={columns}
        link={replacementAddress}
        empty="Record the parts that a supplier has replaced, so that their warranties are checked next time."
      >
        <NewAction
          endpoint={partReplacementsApi.create}
          label="New part replacement"
          onClick={() => setAdding(true)}
        />
        <ContractImport
          endpoints={partReplacementsApi.import}
          permission="parts_replacement:create"
          noun="replaced parts"
        />
        <SelectionAction endpoint={partReplacementsApi.massPrint} label="Mass Print" icon="print">
          {(selection) => <MassPrintDialog {...selection} />}
        </SelectionAction>
        <DeleteAction endpoint={partReplacementsApi.delete} />
      </ListScreen>
      {isAdding && <NewReplacementDialog onClose={() => setAdding(false)} />}
    </>
  );
}
