import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { SUPPLIER_CONTRACTS } from '../addresses';
import { contractPage, supplierContractPage } from '../tab-page';
import { VENDOR_LINKS } from './vendor-links/vendor-link-address';

export const supplierPages: PageDefinition[] = [
  {
    paths: [SUPPLIER_CONTRACTS],
    title: 'Supplier contracts',
    access: 'supplier_contract_listing:read',
    menu: { group: menuGroups.suppliers, order: 10, icon: 'agreement' },
    load: () => import('./SupplierContractListPage'),
  },
  contractPage(
    'suppliers',
    'Suppliers',
    'supplier_contract_listing:read',
    () => import('./ContractSuppliersPage'),
  ),
  supplierContractPage(
    'info',
    'Supplier contract',
    'supplier_contract_info:read',
    () => import('./SupplierContractInfoPage'),
  ),
  supplierContractPage(
    'service-category',
    'Categories covered',
    'supplier_contract_service_category:read',
    () => import('./covered/CoveredCategoriesPage'),
  ),
  supplierContractPage(
    'properties',
    'Properties covered',
    'supplier_contract_property:read',
    () => import('./covered/CoveredPropertiesPage'),
  ),
  supplierContractPage(
    'equipment',
    'Equipment covered',
    'supplier_contract_equipment:read',
    () => import('./covered/CoveredEquipmentPage'),
  ),
  {
    paths: [`${SUPPLIER_CONTRACTS}/:id/sor`, `${SUPPLIER_CONTRACTS}/:id/sor/:sorId`],
    title: "Supplier's prices",
    access: 'supplier_contract_sor:read',
    parent: SUPPLIER_CONTRACTS,
    load: () => import('./prices/SupplierRatesPage'),
  },
  supplierContractPage(
    'finance',
    "Supplier's finance details",
    'supplier_contract_finance:read',
    () => import('./SupplierFinancePage'),
  ),
  supplierContractPage(
    'damages',
    'Rates of damages',
    'liquidated_damages:read',
    () => import('./DamageRatesPage'),
  ),
  {
    paths: [VENDOR_LINKS, '/settings/vendor-linking'],
    title: 'Vendor linking',
    access: 'vendor_linking:read',
    menu: { group: menuGroups.masters, order: 80, icon: 'link' },
    load: () => import('./vendor-links/VendorLinkListPage'),
  },
  {
    paths: [`${VENDOR_LINKS}/:id`, '/settings/vendor-linking/:id'],
    title: 'Vendor link',
    access: 'vendor_linking:read',
    parent: VENDOR_LINKS,
    load: () => import('./vendor-links/VendorLinkPage'),
  },
];
