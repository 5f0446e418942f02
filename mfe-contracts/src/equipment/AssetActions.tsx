import {
  type Equipment,
  equipmentApi,
  equipmentMoves,
  type EquipmentStatus,
} from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import { fieldsOf, FormDialog, Icon, messages, useDownload } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { equipmentAddress } from '../addresses';
import { EditAssetDialog } from './asset-dialogs';
import { LabelsDialog } from './print-dialogs';

type Move = Exclude<EquipmentStatus, 'Replaced'>;

const MOVE_LABELS: Record<Move, string> = {
  Active: 'Return to service',
  'Out of Service': 'Take out of service',
  Retired: 'Retire',
};

const Field = fieldsOf(equipmentApi.setStatus);

function Changes({ asset }: { asset: Equipment }): ReactElement {
  const navigate = useNavigate();
  const [move, setMove] = useState<Move>();
  const [isEditing, setEditing] = useState(false);
  return (
    <>
      {(equipmentMoves[asset.status] as Move[]).map((status) => (
        <Button
          key={status}
          type={status === 'Active' ? 'primary' : 'default'}
          onClick={() => setMove(status)}
        >
          {MOVE_LABELS[status]}
        </Button>
      ))}
      {asset.status !== 'Replaced' && (
        <Button
          icon={<Icon name="replace" />}
          onClick={() => void navigate(`${equipmentAddress(asset)}/replaced`)}
        >
          Replace
        </Button>
      )}
      <Button icon={<Icon name="edit" />} onClick={() => setEditing(true)}>
        Edit
      </Button>
      {isEditing && <EditAssetDialog asset={asset} onClose={() => setEditing(false)} />}
      {move && (
        <FormDialog
          title={`${asset.equipment_tag} will be ${move}`}
          width={440}
          endpoint={equipmentApi.setStatus}
          initial={{ id: asset.id, status: move }}
          submitLabel={MOVE_LABELS[move]}
          success={messages.updated}
          onClose={() => setMove(undefined)}
        >
          <Field name="remark" label="Remark" hint="It is kept in the asset's history.">
            <Input.TextArea rows={3} />
          </Field>
        </FormDialog>
      )}
    </>
  );
}

export function AssetActions({ asset }: { asset: Equipment }): ReactElement {
  const report = useDownload(equipmentApi.report);
  const [isLabelling, setLabelling] = useState(false);
  const input = { contract_id: asset.contract_id, ids: [asset.id] };
  return (
    <>
      {useCan()('equipment:update', asset) && <Changes asset={asset} />}
      <Button icon={<Icon name="qr-code" />} onClick={() => setLabelling(true)}>
        QR label
      </Button>
      <Button icon={<Icon name="print" />} loading={report.isRunning} onClick={() => void report.run(input)}>
        Report PDF
      </Button>
      {isLabelling && (
        <LabelsDialog input={input} described={asset.equipment_tag} close={() => setLabelling(false)} />
      )}
    </>
  );
}
