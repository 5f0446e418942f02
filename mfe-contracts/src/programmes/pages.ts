import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';
import { contractPage, supplierContractPage } from '../tab-page';
import { PROGRAMMES, STANDARDS } from './programme-addresses';

export const programmePages: PageDefinition[] = [
  contractPage(
    'maintenance-program',
    'Programmes',
    'client_contract_program:read',
    () => import('./ContractProgrammesPage'),
  ),
  contractPage(
    'maintenance-program/add',
    'New programme',
    'client_contract_program:create',
    () => import('./NewProgrammePage'),
  ),
  contractPage(
    'maintenance-program/:programmeId',
    'Programme',
    'client_contract_program:read',
    () => import('./ContractProgrammePage'),
  ),
  contractPage(
    'maintenance-program/:programmeId/schedule',
    "Programme's schedules",
    'client_contract_program:read',
    () => import('./ProgrammeSchedulesPage'),
  ),
  contractPage(
    'maintenance-program/:programmeId/equipment-schedule',
    'Equipment schedule',
    'client_contract_program:read',
    () => import('./ProgrammeSubjectsPage'),
  ),
  supplierContractPage(
    'maintenance-program',
    "Supplier's programmes",
    'supplier_contract_program:read',
    () => import('./SupplierProgrammesPage'),
  ),
  supplierContractPage(
    'maintenance-program/:programmeId',
    'Programme',
    'supplier_contract_program:read',
    () => import('./SupplierProgrammePage'),
  ),
  {
    paths: [PROGRAMMES],
    title: 'Programmes',
    access: 'maintenance_program:read',
    menu: { group: menuGroups.maintenance, order: 30, icon: 'programme' },
    load: () => import('./AllProgrammesPage'),
  },
  {
    paths: [`${PROGRAMMES}/:id`],
    title: 'Programme',
    access: 'maintenance_program:read',
    parent: PROGRAMMES,
    load: () => import('./ProgrammePage'),
  },
  {
    paths: [STANDARDS, '/settings/maintenance-standard'],
    title: 'Maintenance standards',
    access: 'maintenance_standard:read',
    menu: { group: menuGroups.masters, order: 30, icon: 'standard' },
    load: () => import('./standards/StandardListPage'),
  },
  {
    paths: [`${STANDARDS}/:id`, '/settings/maintenance-standard/:id'],
    title: 'Maintenance standard',
    access: 'maintenance_standard:read',
    parent: STANDARDS,
    load: () => import('./standards/StandardPage'),
  },
];
