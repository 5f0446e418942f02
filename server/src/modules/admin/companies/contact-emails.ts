import { contactEmailsApi } from '@precinct/shared-api/admin';
import { sql } from 'kysely';
import {
  anywhere,
  authorize,
  defineList,
  defineResource,
  given,
  inInstallation,
  requireContract,
  type Route,
  saveRecord,
  scope,
} from '../../../platform';
import { requireSupplier } from '../../contracts';
import { companyList, companyScope } from './companies';

const contactList = defineList(contactEmailsApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('contact_emails')
    .innerJoin('organizations', 'organizations.id', 'contact_emails.organization_id')
    .leftJoin('contracts', 'contracts.id', 'contact_emails.copied_contract_id')
    .selectAll('contact_emails')
    .select(['organizations.name as organization', 'contracts.name as copied_contract_name'])
    .where(companyScope(actor))
    .where(
      sql<boolean>`(contracts.id is null or ${scope(actor, 'any-duty', { contract: 'contracts.id', subtree: anywhere, supplier: 'all' })})`,
    )
    .where(given('organization_id', params.organization_id)),
);

const contactEmails = defineResource(contactEmailsApi, {
  table: 'contact_emails',
  list: contactList,
  locate: async (ctx, { organization_id }) =>
    companyList.one(ctx, { id: organization_id }).then(inInstallation),
  async save(ctx, input, before) {
    const contract_id = input.copied_contract_id;
    if (contract_id) {
      await requireContract(ctx, contract_id);
      authorize(ctx.actor, 'companies:update', { contract_id });
      await requireSupplier(ctx, contract_id, input.organization_id, { field: 'copied_contract_id' });
    }
    return saveRecord(ctx, 'contact_emails', input, before);
  },
});

export const contactEmailRoutes: Route[] = contactEmails.routes;
