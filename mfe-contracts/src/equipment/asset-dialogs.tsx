import { type Equipment, equipmentApi } from '@precinct/shared-api/contracts';
import { FormDialog, messages } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { AssetFields } from './AssetFields';
import { useAssetForm } from './use-asset-form';

const WIDTH = 820;

interface AssetDialogProps {
  asset: Equipment;
  onClose: () => void;
}

export function EditAssetDialog({ asset, onClose }: AssetDialogProps): ReactElement {
  const { customFields, ...form } = useAssetForm(asset.contract_id);
  return (
    <FormDialog
      {...form}
      title={`Edit ${asset.equipment_tag}`}
      width={WIDTH}
      endpoint={equipmentApi.update}
      initial={{ ...asset, custom_fields: asset.custom_fields as Record<string, string | boolean> }}
      success={messages.updated}
      onClose={onClose}
    >
      <AssetFields contract_id={asset.contract_id} customFields={customFields} />
    </FormDialog>
  );
}

/** Registers the asset that will take another's place, starting from what the two are sure to share. */
export function SuccessorDialog({
  asset,
  onSaved,
  onClose,
}: AssetDialogProps & { onSaved: (successor: Equipment) => void }): ReactElement {
  const { contract_id, name, property_id, equipment_group_id, service_tags } = asset;
  const { customFields, ...form } = useAssetForm(contract_id);
  return (
    <FormDialog
      {...form}
      title="Register the new asset"
      width={WIDTH}
      endpoint={equipmentApi.create}
      initial={{ contract_id, name, property_id, equipment_group_id, service_tags }}
      success={messages.added}
      onSaved={onSaved}
      onClose={onClose}
    >
      <AssetFields contract_id={contract_id} customFields={customFields} />
    </FormDialog>
  );
}
