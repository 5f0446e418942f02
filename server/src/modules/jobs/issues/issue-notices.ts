import { withIds } from '../../../platform';
import { defineNotices } from '../../notifications';

export const issueNotices = defineNotices('issue', async ({ db }, ids) => {
  const issues = await db
    .selectFrom('issues')
    .innerJoin('properties', 'properties.id', 'issues.property_id')
    .selectAll('issues')
    .select('root_path')
    .where(withIds(ids, 'issues.id'))
    .execute();
  return issues.map(
    ({ id, contract_id, property_id, supplier_id, issue_number, description, priority, ...issue }) => ({
      ids: [id],
      contract_id,
      property_id,
      supplier_id,
      state: issue.status,
      page: `/v2/issue-register/${id}`,
      supplierPage: issue.job_id ? `/supplier-portal/jobs/${issue.job_id}` : '/supplier-portal/jobs',
      values: { issue_number, description, priority, location: issue.root_path },
      users: { Author: [issue.raised_by] },
    }),
  );
});
