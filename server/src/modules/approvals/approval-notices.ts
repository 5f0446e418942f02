import { formatMoney } from '@precinct/shared-api';
import { approvalDocuments } from '@precinct/shared-api/approvals';
import { sql } from 'kysely';
import { withIds } from '../../platform';
import { defineNotices } from '../notifications';
import { deciders } from './deciders';

export const approvalNotices = defineNotices('approval', async (ctx, ids) => {
  const requests = await ctx.db
    .selectFrom('approval_requests as request')
    .innerJoin('contracts', 'contracts.id', 'request.contract_id')
    .innerJoin('users as submitter', 'submitter.id', 'request.submitted_by')
    .leftJoin('approval_steps as step', (join) =>
      join.onRef('step.approval_request_id', '=', 'request.id').on('step.status', '=', 'Pending'),
    )
    .selectAll('request')
    .select([
      'submitter.name as submitter',
      'step.id as step_id',
      sql<number[]>`array(select user_id from ${deciders(ctx)} decider)`.as('approver_ids'),
    ])
    .where(withIds(ids, 'request.id'))
    .execute();
  return requests.map(
    ({ id, contract_id, property_id, document_number, label, summary, payee, ...request }) => ({
      ids: [id],
      contract_id,
      property_id,
      supplier_id: null,
      state: `${request.status} ${request.step_id}`,
      page: request.step_id
        ? '/approvals/home'
        : `${approvalDocuments[request.document_type].address}/${request.document_id}`,
      readPermission: approvalDocuments[request.document_type].readPermission,
      values: {
        document_number,
        label,
        summary,
        payee,
        amount: formatMoney(request.amount),
        submitted_by: request.submitter,
      },
      users: { Approvers: request.approver_ids, Author: request.author_ids },
    }),
  );
});
