import {
  exportAccountTypes,
  type PostingRule,
  postingRulesApi,
  postingTypes,
  taxTargets,
} from '@precinct/shared-api/ledger';
import { authorizeChange, defineImport, eachRow, ofOwner } from '../../../platform';
import { postingRules } from './posting-rules';

type Values = Omit<PostingRule, 'id' | 'version' | 'contract_id' | 'contract_name' | 'is_master'>;

export const ruleImport = defineImport<Values, { contract_id?: number }>(postingRulesApi.import, {
  kind: 'Posting rules',
  fields: {
    posting_type: {
      label: 'Document',
      kind: 'choice',
      choices: postingTypes,
      required: true,
      aliases: ['Posting type'],
    },
    txn_code: { label: 'Transaction code', kind: 'code', aliases: ['Txn code', 'Source code'] },
    txn_description: { label: 'Description', kind: 'text', aliases: ['Txn description'] },
    debit: { label: 'Debit', kind: 'code' },
    credit: { label: 'Credit', kind: 'code' },
    tax_on: { label: 'GST goes to', kind: 'choice', choices: taxTargets, aliases: ['Tax on'] },
    txn_account_type: {
      label: 'Payables exported as',
      kind: 'choice',
      choices: exportAccountTypes,
      aliases: ['Txn account type'],
    },
    remark: { label: 'Remark', kind: 'text' },
  },

  async save(ctx, run) {
    const { contract_id } = run.params;
    authorizeChange(ctx.actor, postingRulesApi, 'create', { contract_id });
    const stored = await ctx.db
      .selectFrom('posting_rules')
      .select(['id', 'posting_type'])
      .where(ofOwner(contract_id))
      .execute();
    return eachRow(
      ctx,
      run,
      ({ posting_type }) => [posting_type],
      (values) =>
        postingRules.merge(
          ctx,
          stored.find(({ posting_type }) => posting_type === values.posting_type),
          { ...values, contract_id },
        ),
    );
  },
});
