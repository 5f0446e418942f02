import { type SupplierContract, supplierContractsApi } from '@precinct/shared-api/contracts';
import { FormDialog, Icon, messages } from '@precinct/shared-ui';
import { Button, Flex } from 'antd';
import { type ReactElement, useState } from 'react';
import { StatusMoves } from '../client-contracts/StatusMoves';
import { OutsideTermsWarning } from './OutsideTermsWarning';
import { SupplierContractFields } from './SupplierContractFields';

export function SupplierContractActions({ contract }: { contract: SupplierContract }): ReactElement {
  const [isEditing, setEditing] = useState(false);
  return (
    <>
      <Button icon={<Icon name="edit" />} onClick={() => setEditing(true)}>
        Edit
      </Button>
      <StatusMoves
        contract={contract}
        endpoint={supplierContractsApi.setStatus}
        whenActive={
          <Flex vertical gap={12}>
            <p>
              Officers can then give {contract.supplier_name} the orders that its term, properties and
              categories cover.
            </p>
            <OutsideTermsWarning contract={contract} />
          </Flex>
        }
        whenEnded="No new order can be raised under it until it is Active again. Work under way can be finished and invoiced."
      />
      {isEditing && (
        <FormDialog
          title="Edit supplier contract"
          endpoint={supplierContractsApi.update}
          initial={contract}
          success={messages.updated}
          onClose={() => setEditing(false)}
        >
          <SupplierContractFields />
        </FormDialog>
      )}
    </>
  );
}
