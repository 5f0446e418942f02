import { batchesApi, type BatchRow } from '@precinct/shared-api/suppliers';
import { useProfile } from '@precinct/shared-auth';
import { BulkFormAction, fieldsOf, type ListColumn, ListScreen, NewAction } from '@precinct/shared-ui';
import { Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { useLmuAddresses } from '../lmu-addresses';
import { CollectAction } from './CollectAction';
import { SubmitFileDialog } from './submit/SubmitFileDialog';

const Field = fieldsOf(batchesApi.review);

const columnsWith = (party: ListColumn<BatchRow>): ListColumn<BatchRow>[] => [
  { key: 'batch_no', width: 140 },
  { key: 'status', width: 106 },
  party,
  { key: 'file_type', width: 110 },
  { key: 'file_name', width: 140, grow: true },
  { key: 'batch_date', width: 108 },
  { key: 'submission_mode', width: 92 },
  { key: 'batch_error_count', width: 76 },
  { key: 'total_price', width: 104 },
];

const staffColumns = columnsWith({ key: 'lift_company', width: 140, grow: true });
const supplierColumns = columnsWith({ key: 'corrected_by_no', width: 140 });

export default function BatchList(): ReactElement {
  const { batches } = useLmuAddresses();
  const { is_supplier } = useProfile().organization;
  const [isSubmitting, setSubmitting] = useState(false);

  return (
    <>
      <ListScreen
        name="batch-submission-summary"
        list={batchesApi.list}
        export={batchesApi.export}
        columns={is_supplier ? supplierColumns : staffColumns}
        link={({ id }) => `${batches}/${id}`}
        empty="A batch is a file of DORJs, invoices or attachments, uploaded here or collected over SFTP."
      >
        <NewAction endpoint={batchesApi.submit} label="Submit a file" onClick={() => setSubmitting(true)} />
        <CollectAction />
        {!is_supplier && (
          <BulkFormAction endpoint={batchesApi.review} label="Review" icon="check" success="Reviewed">
            <Field name="remark" label="Remark">
              <Input.TextArea rows={3} />
            </Field>
          </BulkFormAction>
        )}
      </ListScreen>
      {isSubmitting && <SubmitFileDialog onClose={() => setSubmitting(false)} />}
    </>
  );
}
