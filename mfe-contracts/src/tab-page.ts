import type { Permission } from '@precinct/shared-api';
import type { PageDefinition } from '@precinct/shared-api/federation';
import { CONTRACTS, SUPPLIER_CONTRACTS } from './addresses';

type TabPage = (
  path: string,
  title: string,
  access: Permission,
  load: PageDefinition['load'],
) => PageDefinition;

const pageUnder =
  (list: string): TabPage =>
  (path, title, access, load) => ({
    paths: [`${list}/:id/${path}`],
    title,
    access,
    parent: list,
    load,
    ...(list === CONTRACTS && { contractPath: true }),
  });

/** A page under one contract, whose id is `:id`. */
export const contractPage = pageUnder(CONTRACTS);
export const supplierContractPage = pageUnder(SUPPLIER_CONTRACTS);
