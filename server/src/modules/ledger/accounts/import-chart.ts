import { type Account, accountTypes, chartApi, statementKinds } from '@precinct/shared-api/ledger';
import { defineImport, eachRow, finderOf } from '../../../platform';
import { authorizeInBooks } from '../books/books-scope';
import { accounts } from './chart';

type Values = Omit<Account, 'id' | 'version' | 'company_id' | 'company_name' | 'balance' | 'updated_at'>;

/** Takes the columns of Navision's own G/L Account table too. */
export const chartImport = defineImport<Values, { company_id: number }>(chartApi.import, {
  kind: 'Chart of accounts',
  fields: {
    gl_code: {
      label: 'GL code',
      kind: 'code',
      required: true,
      aliases: ['No.', 'Code', 'Account no.', 'Account code', 'G/L Account No.'],
    },
    name: { label: 'Name', kind: 'text', aliases: ['Account name', 'Account', 'Description'] },
    account_type: { label: 'Account type', kind: 'choice', choices: accountTypes },
    income_balance: {
      label: 'Statement',
      kind: 'choice',
      choices: statementKinds,
      aliases: ['Income/Balance'],
    },
    blocked: { label: 'Blocked', kind: 'boolean' },
    direct_posting: { label: 'Direct posting', kind: 'boolean' },
    indentation: { label: 'Indent', kind: 'whole', aliases: ['Indentation'] },
    totalling: { label: 'Totalling', kind: 'code', aliases: ['Totaling'] },
  },

  async save(ctx, run) {
    const { company_id } = run.params;
    await authorizeInBooks(ctx, 'chart_of_account:create', company_id);
    const stored = await ctx.db
      .selectFrom('accounts')
      .selectAll()
      .where('company_id', '=', company_id)
      .execute();
    const { find } = finderOf(stored, 'account', ({ gl_code }) => [gl_code]);
    return eachRow(
      ctx,
      run,
      ({ gl_code }) => [gl_code],
      (values) =>
        accounts.merge(ctx, find(values.gl_code), {
          ...values,
          gl_code: values.gl_code?.toUpperCase(),
          company_id,
        }),
    );
  },
});
