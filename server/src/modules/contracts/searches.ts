import { propertiesApi } from '@precinct/shared-api/contracts';
import { defineSearch, type Search } from '../../platform';
import { contractList } from './client-contracts/contract-list';
import { equipmentList } from './equipment/equipment-list';
import { programmeList } from './programmes/programme-list';
import { propertyRows } from './properties/property-list';
import { rateList } from './rates/rate-list';
import { supplierContractList } from './suppliers/supplier-contract-list';

const CONTRACT = '/v2/contract-client/{contract_id}';

export const contractSearches: Search[] = [
  defineSearch(contractList, {
    title: 'name',
    detail: ['code', 'client_name'],
    text: ['name', 'code'],
    page: '/v2/contract-client/{id}/info',
    access: 'contractinfo:read',
  }),
  defineSearch(
    { endpoint: propertiesApi.list, rows: propertyRows },
    {
      title: 'name',
      detail: ['postal_code', 'parent_path', 'contract_name'],
      text: ['name', 'code', 'postal_code'],
      page: `${CONTRACT}/properties/{id}`,
    },
  ),
  defineSearch(equipmentList, {
    title: 'equipment_tag',
    detail: ['name', 'property_name'],
    text: ['equipment_tag', 'name', 'serial_number'],
    page: `${CONTRACT}/equipment/{id}`,
  }),
  defineSearch(rateList, {
    title: 'name',
    detail: ['sor_code', 'contract_name'],
    text: ['name', 'sor_code'],
    page: `${CONTRACT}/sor/{id}`,
  }),
  defineSearch(programmeList, {
    title: 'name',
    detail: ['contract_name'],
    text: ['name'],
    page: `${CONTRACT}/maintenance-program/{id}`,
  }),
  defineSearch(supplierContractList, {
    title: 'name',
    detail: ['code', 'supplier_name'],
    text: ['name', 'code', 'supplier_name'],
    page: '/v2/contract-supplier/{id}/info',
    access: 'supplier_contract_info:read',
  }),
];
