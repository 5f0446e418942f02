import { supplierContractsApi } from '@precinct/shared-api/contracts';
import { FormDialog, messages, NewAction } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { supplierContractAddress } from '../addresses';
import { CompanyField } from '../client-contracts/CompanyField';
import { ContractField } from '../client-contracts/ContractField';
import { SupplierContractFields } from './SupplierContractFields';

/** Without a client contract, the form asks for one. */
export function NewSupplierContractAction({ contract_id }: { contract_id?: number }): ReactElement {
  const navigate = useNavigate();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <NewAction
        endpoint={supplierContractsApi.create}
        label="New supplier contract"
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <FormDialog
          title="New supplier contract"
          endpoint={supplierContractsApi.create}
          initial={{ contract_id }}
          success={messages.added}
          onClose={() => setOpen(false)}
          onSaved={(contract) => void navigate(supplierContractAddress(contract))}
        >
          {!contract_id && (
            <ContractField label="Client contract" permission="supplier_contract_listing:create" />
          )}
          <CompanyField kind="supplier" />
          <SupplierContractFields />
        </FormDialog>
      )}
    </>
  );
}
