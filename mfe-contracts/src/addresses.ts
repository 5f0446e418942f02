export const CONTRACTS = '/v2/contract-client';
export const SUPPLIER_CONTRACTS = '/v2/contract-supplier';

interface InContract {
  id: number;
  contract_id: number;
}

export const contractTab = (id: number, tab: string): string => `${CONTRACTS}/${id}/${tab}`;
export const supplierContractTab = (id: number, tab: string): string => `${SUPPLIER_CONTRACTS}/${id}/${tab}`;

export const contractAddress = ({ id }: { id: number }): string => contractTab(id, 'info');
export const supplierContractAddress = ({ id }: { id: number }): string => supplierContractTab(id, 'info');
export const propertyAddress = ({ id, contract_id }: InContract): string =>
  contractTab(contract_id, `properties/${id}`);
export const equipmentAddress = ({ id, contract_id }: InContract): string =>
  contractTab(contract_id, `equipment/${id}`);
export const rateAddress = ({ id, contract_id }: InContract): string => contractTab(contract_id, `sor/${id}`);
export const slaAddress = ({ id, contract_id }: InContract): string => contractTab(contract_id, `sla/${id}`);

export const programmeAddress = ({ id, contract_id }: InContract): string =>
  contractTab(contract_id, `maintenance-program/${id}`);

export const checklistAddress = ({ id, contract_id }: { id: number; contract_id: number | null }): string =>
  contract_id === null
    ? `/v2/checklist-template/${id}`
    : contractTab(contract_id, `checkList-template/${id}`);
