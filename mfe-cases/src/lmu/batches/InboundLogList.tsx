import { batchesApi, type InboundLog, inboundOutcomes } from '@precinct/shared-api/suppliers';
import { useProfile } from '@precinct/shared-auth';
import { Facts, formatInstant, type ListColumn, ListScreen, StatusTag } from '@precinct/shared-ui';
import { Modal } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { useLmuAddresses } from '../lmu-addresses';

function BatchLink({ batch_id, batch_no }: InboundLog): ReactNode {
  const { batches } = useLmuAddresses();
  return batch_id && <Link to={`${batches}/${batch_id}`}>{batch_no}</Link>;
}

const columnsWith = (party: ListColumn<InboundLog>): ListColumn<InboundLog>[] => [
  { key: 'created_at', width: 150 },
  { key: 'outcome', width: 106 },
  party,
  { key: 'file_name', width: 160, grow: true },
  { key: 'submission_mode', width: 92 },
  { key: 'batch_no', width: 140, render: (row) => <BatchLink {...row} /> },
  { key: 'message', width: 240, grow: true },
];

const staffColumns = columnsWith({ key: 'lift_company', width: 180 });
const supplierColumns = columnsWith({ key: 'file_type', width: 110 });

export default function InboundLogList(): ReactElement {
  const { is_supplier } = useProfile().organization;
  const [opened, setOpened] = useState<InboundLog>();

  return (
    <>
      <ListScreen
        name="inbound-log"
        list={batchesApi.log}
        export={batchesApi.exportLog}
        columns={is_supplier ? supplierColumns : staffColumns}
        onOpen={setOpened}
        empty="Each file is logged as it arrives, even if it makes no batch."
      />
      {opened && (
        <Modal open title={opened.file_name} footer={null} onCancel={() => setOpened(undefined)}>
          <Facts
            wide={['Details']}
            items={{
              Outcome: <StatusTag status={opened.outcome} tones={inboundOutcomes} />,
              Batch: opened.batch_id && <BatchLink {...opened} />,
              Details: opened.message,
              'File type': opened.file_type,
              Received: formatInstant(opened.created_at, opened.time_zone),
              Supplier: opened.lift_company,
              'Sent by': opened.submitted_by ?? opened.submission_mode,
            }}
          />
        </Modal>
      )}
    </>
  );
}
