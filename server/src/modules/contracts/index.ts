import type { Module } from '../../platform';
import { contractAttachments, contractRoutes } from './client-contracts/contract-routes';
import { lookupRoutes } from './lookup-routes';
import { propertyImport } from './properties/import-properties';
import { propertyRoutes } from './properties/property-routes';

export { requireWorkPlace } from './client-contracts/require-work-place';
export { createContract, setContractStatus } from './client-contracts/save-contract';
export { propertyImport };
export { type Rate, ratesOn } from './rates/rates-on';
export { type LinkedSupplier, requireSupplier } from './suppliers/require-supplier';

export const contractsModule: Module = {
  routes: [...contractRoutes, ...propertyRoutes, ...propertyImport.routes, ...lookupRoutes],
  attachmentOwners: [contractAttachments],
  constraints: {
    contracts_code_key: { field: 'code', message: 'A contract with this code already exists' },
    contract_terms_apart: { field: 'start_date', message: 'These dates overlap an earlier term' },
    properties_name_key: { field: 'name', message: 'A property with this name already exists here' },
    properties_code_key: { field: 'code', message: 'A property with this code already exists' },
  },
};
