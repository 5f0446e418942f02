import { type SupplierFile, supplierFilesApi } from '@precinct/shared-api/suppliers';
import { type RawBuilder, sql } from 'kysely';
import { defineList, type RecordTable, type Route, route } from '../../../platform';
import { jobScope } from '../../jobs';
import { orderList } from '../../orders';
import { batchList } from '../batches/batch-lists';
import { defectList } from '../defects/defect-reports';
import { documentList } from '../documents/document-list';
import { requestList } from '../requests/request-list';

type Owners = [
  table: RecordTable,
  kind: SupplierFile['owner_kind'],
  number: string,
  rows: RawBuilder<unknown>,
][];

const fileList = defineList(supplierFilesApi.list, (_ctx, { owners }: { owners: Owners }) => {
  const each = owners.map(
    ([table, kind, number, rows]) => sql`
      select attachments.id, owner.contract_id, title, upper(substring(attachments.file_name from '[^.]*$')) as file_type, attachment_type,
        ${kind}::text as owner_kind, owner.id as owner_id, ${sql.id('owner', number)} collate natural_order as owner_number,
        users.name as user_name, attachments.updated_at
      from attachments
      join ${rows} as owner on attachable_type = ${table} and owner.id = attachable_id
      left join users on users.id = attachments.user_id`,
  );
  return sql<SupplierFile>`(${sql.join(each, sql` union all `)})`;
});

/** Each record is read through its own list, so a file shows here only if its record's page would show it. */
export const supplierFilesRoute: Route = route(supplierFilesApi.list, async (ctx, input) =>
  fileList.page(ctx, {
    ...input,
    owners: [
      ['orders', 'Order', 'order_number', await orderList.matching(ctx, {})],
      [
        'jobs',
        'Job',
        'job_number',
        sql`(select id, contract_id, job_number from jobs where ${jobScope(ctx.actor)})`,
      ],
      ['defect_reports', 'Defect report', 'defect_number', await defectList.matching(ctx, {})],
      ['lmu_requests', 'Approval request', 'approval_request_number', await requestList.matching(ctx, {})],
      ['incoming_documents', 'DORJ or invoice', 'document_number', await documentList.matching(ctx, {})],
      ['batches', 'Batch', 'batch_no', await batchList.matching(ctx, {})],
    ],
  }),
);
