import { mappingReportApi, type MappingRow } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import { defineList, given, onWholeContract, type Route, route, todayIn } from '../../../platform';
import { creditorCodeOn } from '../../contracts';
import { mappedAccount } from './account-rules';

const NONE = sql`null`;

/** A master account is needed if the ledger or a rule in force on the contract speaks of it. */
const IS_NEEDED = sql`(master.purpose is not null or master.id in (
  select name.master_gl_account_id from posting_rules rule join account_names name on name.id in (debit_name_id, credit_name_id)
  where coalesce(rule.contract_id = contracts.id, not exists (
    select from posting_rules own where own.contract_id = contracts.id and own.posting_type = rule.posting_type))))`;

const mappingList = defineList(
  mappingReportApi.list,
  (ctx, { contract_id }) => sql<MappingRow>`(
    select id, sequence, contract_id, contract_name, status, kind, record_id, name, code, account_name, note
    from (select *, row_number() over (order by contract_id, rank, record_id)::int as id,
        row_number() over (order by array_position(array['Gap', 'Default', 'Mapped'], status), contract_name, rank, name)::int as sequence
      from (
        select contracts.id as contract_id, contracts.name as contract_name, part.*,
          coalesce(accounts.gl_code::words, part.creditor_code) as code, accounts.name as account_name,
          case when accounts.blocked then 'Gap' when part.is_own then 'Mapped' else part.otherwise end as status,
          case when accounts.blocked then 'The account is blocked' when not part.is_own then part.why end as note
        from contracts
        cross join lateral (
          select 1 as rank, 'Master account' as kind, master.id as record_id, master.name, account_id, null::words as creditor_code,
            account_id is not null as is_own, 'Gap' as otherwise, 'Documents that need it cannot be posted' as why
          from master_accounts master
          left join contract_accounts on master_gl_account_id = master.id and contract_id = contracts.id
          where account_id is not null or ${IS_NEEDED}
          union all
          select 2, 'FM code', id, fm_code, account_id, null, account_id is not null, 'Default', 'By category, else posting rule'
          from (select *, ${mappedAccount(sql`fm_codes.id`, NONE)} as account_id from fm_codes where contract_id = contracts.id and active) fm
          union all
          select 3, 'Service category', id, path, account_id, null, id in (select service_category_id from contract_accounts where service_category_id is not null), 'Default',
            case when account_id is null then 'By FM code, else posting rule' else 'By the category above it' end
          from (select *, ${mappedAccount(NONE, sql`category.id`)} as account_id from service_categories category where contract_id = contracts.id) categories
          union all
          select 4, 'Supplier', id, name, null, code, code is not null, 'Gap', 'Its documents cannot be exported'
          from (select link.id, supplier.name, ${creditorCodeOn(todayIn(ctx))} as code from vendor_linkings link
            join organizations supplier on supplier.id = link.supplier_id where link.contract_id = contracts.id) links
        ) part
        left join accounts on accounts.id = part.account_id
        where ${onWholeContract(ctx.actor, 'mapping_report:read', 'contracts.id')} and ${given('contracts.id', contract_id)}
          and (contracts.status in ('Active', 'Reopening') or ${sql.lit(contract_id !== undefined)})
      ) found
    ) numbered
  )`,
);

export const mappingReportRoutes: Route[] = [
  route(mappingReportApi.list, mappingList.page),
  route(mappingReportApi.export, mappingList.export),
];
