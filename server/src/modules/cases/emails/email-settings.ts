import { emailFiltersApi, emailStatusesApi } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import {
  defineList,
  defineResource,
  inContract,
  readable,
  refuse,
  requireReferences,
  type Route,
  saveRecord,
  staffLookup,
} from '../../../platform';
import { staffWith } from '../route-case';

export const emailStatuses = defineResource(emailStatusesApi, {
  table: 'email_statuses',
  locate: inContract,
  list: defineList(emailStatusesApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('email_statuses')
      .innerJoin('contracts', 'contracts.id', 'email_statuses.contract_id')
      .selectAll('email_statuses')
      .select('contracts.name as contract_name')
      .where(readable(actor, emailStatusesApi, 'email_statuses', params)),
  ),
});

export const emailFilters = defineResource(emailFiltersApi, {
  table: 'email_filters',
  locate: inContract,
  list: defineList(emailFiltersApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('email_filters')
      .innerJoin('contracts', 'contracts.id', 'email_filters.contract_id')
      .leftJoin('users', 'users.id', 'email_filters.user_id')
      .leftJoin('email_statuses as next', 'next.id', 'email_filters.next_action_id')
      .selectAll('email_filters')
      .select(['contracts.name as contract_name', 'users.name as user_name', 'next.name as next_action'])
      .where(readable(actor, emailFiltersApi, 'email_filters', params)),
  ),
  async save(ctx, input, before) {
    await requireReferences(ctx, input.contract_id, input, { next_action_id: 'email_statuses' });
    const readers = staffWith(ctx.db, 'email_management:read', input);
    if (input.user_id && !(await readers.where('id', '=', input.user_id).executeTakeFirst()))
      refuse("Choose someone who may read this contract's mail", 'user_id');
    return saveRecord(ctx, 'email_filters', input, before);
  },
});

export const emailSettingRoutes: Route[] = [
  ...emailStatuses.routes,
  ...emailFilters.routes,
  staffLookup(emailStatusesApi.search, (db) =>
    db
      .selectFrom('email_statuses')
      .select(['id', 'name', sql<string | null>`null`.as('detail'), 'contract_id', 'active']),
  ),
];
