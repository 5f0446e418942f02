import { customFieldsApi, equipmentStructureApi } from '@precinct/shared-api/contracts';
import { fieldsOf, FormDialog, Icon, ImportButton, Picker } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { reportCopied } from '../../trees/report-copied';
import { useMay } from '../../trees/use-may';

const Field = fieldsOf(equipmentStructureApi.cloneMaster);

/** The ways to fill a structure in bulk. Without a contract, it is the master one. */
export function StructureActions({ contract_id }: { contract_id?: number }): ReactElement | null {
  const [isCloning, setCloning] = useState(false);
  if (!useMay(equipmentStructureApi, contract_id)('create')) return null;
  return (
    <>
      {contract_id && (
        <Button icon={<Icon name="copy" />} onClick={() => setCloning(true)}>
          Clone master
        </Button>
      )}
      <ImportButton
        label="Import types"
        noun="equipment types"
        endpoints={equipmentStructureApi.import}
        params={{ contract_id }}
      />
      <ImportButton
        label="Import custom fields"
        noun="custom fields"
        endpoints={customFieldsApi.import}
        params={{ contract_id }}
      />
      {isCloning && (
        <FormDialog
          title="Clone master equipment types"
          endpoint={equipmentStructureApi.cloneMaster}
          initial={{ contract_id }}
          submitLabel="Clone"
          onSaved={(copied) => reportCopied(copied, equipmentStructureApi.list.noun)}
          onClose={() => setCloning(false)}
        >
          <Field
            name="root_id"
            label="Branch"
            hint="The types that this contract lacks are copied, with their fields, brands and models."
          >
            <Picker
              allowClear
              placeholder="The whole structure"
              lookup={equipmentStructureApi.search}
              params={{}}
            />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
