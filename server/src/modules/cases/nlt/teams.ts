import { addressBookApi, mailingListsApi } from '@precinct/shared-api/cases';
import { type RawBuilder, sql } from 'kysely';
import {
  defineList,
  defineResource,
  inContract,
  lookUp,
  readable,
  refuse,
  requireContract,
  type Route,
  route,
  saveRecord,
  staffLookup,
  syncParts,
} from '../../../platform';

export const addressBook = defineResource(addressBookApi, {
  table: 'nlt_contacts',
  locate: inContract,
  list: defineList(addressBookApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('nlt_contacts')
      .innerJoin('contracts', 'contracts.id', 'nlt_contacts.contract_id')
      .selectAll('nlt_contacts')
      .select('contracts.name as contract_name')
      .select(
        sql<string | null>`(
          select string_agg(name, ', ' order by name) from mailing_lists
          where id in (select mailing_list_id from mailing_list_members where contact_id = nlt_contacts.id)
        )`.as('mailing_lists'),
      )
      .where(readable(actor, addressBookApi, 'nlt_contacts', params)),
  ),
});

const ofMembers = <Value>(aggregate: RawBuilder<unknown>): RawBuilder<Value> => sql<Value>`(
  select ${aggregate} from mailing_list_members member join nlt_contacts contact on contact.id = member.contact_id
  where member.mailing_list_id = mailing_lists.id
)`;

const joined = (column: 'display_name' | 'email'): RawBuilder<string> =>
  ofMembers(sql`coalesce(string_agg(${sql.id(column)}, ', ' order by display_name), '')`);

export const mailingLists = defineResource(mailingListsApi, {
  table: 'mailing_lists',
  locate: inContract,
  list: defineList(mailingListsApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('mailing_lists')
      .innerJoin('contracts', 'contracts.id', 'mailing_lists.contract_id')
      .selectAll('mailing_lists')
      .select([
        'contracts.name as contract_name',
        ofMembers<number>(sql`count(*)::int`).as('member_count'),
        ofMembers<number[]>(sql`coalesce(array_agg(contact.id order by display_name), '{}')`).as(
          'contact_ids',
        ),
        joined('display_name').as('member_names'),
        joined('email').as('member_emails'),
      ])
      .where(readable(actor, mailingListsApi, 'mailing_lists', params)),
  ),
  async save(ctx, { contact_ids, ...details }, before) {
    const contacts = await ctx.db
      .selectFrom('nlt_contacts')
      .select('id')
      .where('contract_id', '=', details.contract_id)
      .where('id', 'in', contact_ids)
      .execute();
    if (contacts.length < new Set(contact_ids).size)
      refuse("Choose contacts from this contract's address book", 'contact_ids');

    const { id } = await saveRecord(ctx, 'mailing_lists', details, before);
    await syncParts(ctx, 'mailing_list_members', {
      stored: await ctx.db
        .selectFrom('mailing_list_members')
        .selectAll()
        .where('mailing_list_id', '=', id)
        .execute(),
      wanted: contacts.map((contact) => ({ mailing_list_id: id, contact_id: contact.id })),
      keyOf: ({ contact_id }) => contact_id,
      what: 'A member',
    });
    return { id };
  },
});

export const nltTeamRoutes: Route[] = [
  ...addressBook.routes,
  ...mailingLists.routes,

  route(addressBookApi.search, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    const options = ctx.db
      .selectFrom('nlt_contacts')
      .select(['id', 'display_name as name', 'email as detail'])
      .where(readable(ctx.actor, addressBookApi, 'nlt_contacts', input));
    return lookUp(ctx, options, input);
  }),

  staffLookup(mailingListsApi.search, (db) =>
    db
      .selectFrom('mailing_lists')
      .select(['id', 'name', sql<string | null>`null`.as('detail'), 'contract_id']),
  ),
];
