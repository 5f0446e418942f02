/** Of a query that joins `contracts` and `properties`. */
export const LOCATION = [
  'contracts.name as contract_name',
  'properties.lft',
  'properties.name as property_name',
  'properties.root_path',
] as const;
