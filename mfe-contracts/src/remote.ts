import { menuGroups, type RemoteDefinition } from '@precinct/shared-api/federation';

const CONTRACTS = '/v2/contract-client';

export default {
  title: 'Contracts',
  pages: [
    {
      paths: [CONTRACTS],
      title: 'Client contracts',
      access: 'client_contract_listing:read',
      menu: { group: menuGroups.contracts, order: 10, icon: 'building' },
      load: () => import('./client-contracts/ContractListPage'),
    },
    {
      paths: [`${CONTRACTS}/:id/info`],
      title: 'Contract information',
      access: 'contractinfo:read',
      parent: CONTRACTS,
      load: () => import('./client-contracts/ContractInfoPage'),
    },
    {
      paths: [`${CONTRACTS}/:id/properties`],
      title: 'Properties',
      access: 'properties:read',
      parent: CONTRACTS,
      load: () => import('./properties/PropertiesPage'),
    },
  ],
  parts: [
    {
      slot: 'dashboard.card',
      id: 'contracts',
      order: 40,
      access: 'contractinfo:update',
      load: () => import('./client-contracts/ContractsCard'),
    },
  ],
  redirects: { [`${CONTRACTS}/:id`]: `${CONTRACTS}/:id/info` },
} satisfies RemoteDefinition;
