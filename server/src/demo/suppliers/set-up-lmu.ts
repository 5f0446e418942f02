import { approvalRoutesApi } from '@precinct/shared-api/approvals';
import { partLocationsApi } from '@precinct/shared-api/lifts';
import { lmuContactsApi } from '@precinct/shared-api/suppliers';
import type { StarterRole } from '../../modules/admin';
import { call } from '../call';
import { companies } from '../people';
import type { Demo } from '../set-up-estates';

const SPOTS = ['Car door', 'Car ceiling', 'Car floor', 'Car panel', 'Motor room', 'Landing 1', 'Landing 7'];

/** The lift contract's route for requests, its part locations, and the people outside who hear of repairs. */
export async function setUpLmu(demo: Demo): Promise<void> {
  const ctx = await demo.as('manager');
  const contract_id = demo.contract.lifts;
  const roles = await ctx.db.selectFrom('roles').select(['id', 'name']).execute();
  const level = (
    role: StarterRole,
    finance_limit: string | null,
  ): { role_id: number; finance_limit: string | null } => ({
    role_id: roles.find(({ name }) => name === role)?.id ?? 0,
    finance_limit,
  });
  await call(ctx, approvalRoutesApi.create, {
    contract_id,
    document_type: 'LMU Request',
    name: 'Ad-hoc lift repairs',
    levels: [level('FM Officer', '1000.00'), level('Contract Manager', null)],
  });
  for (const name of SPOTS) await call(ctx, partLocationsApi.create, { contract_id, name });

  const council = { contract_id, company: companies.council.name };
  await call(ctx, lmuContactsApi.create, {
    ...council,
    name: 'Lift monitoring desk',
    email: 'lifts@harbourside.test',
    hears_requests: true,
    hears_defects: true,
  });
  await call(ctx, lmuContactsApi.create, {
    ...council,
    name: 'Council accounts',
    email: 'accounts@harbourside.test',
    hears_documents: true,
  });
  await call(ctx, lmuContactsApi.create, {
    contract_id,
    company: companies.ascent.name,
    supplier_id: demo.company.ascent,
    name: 'Ascent call centre',
    email: 'calls@ascent.test',
    phone: '+65 6555 0170',
    hears_defects: true,
  });
}
