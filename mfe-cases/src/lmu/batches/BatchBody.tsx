import { filesApi } from '@precinct/shared-api/platform';
import type { Batch } from '@precinct/shared-api/suppliers';
import {
  ColumnLayout,
  Facts,
  formatCount,
  formatInstant,
  formatMoney,
  Section,
  useDownload,
} from '@precinct/shared-ui';
import { Alert, Button } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useLmuAddresses } from '../lmu-addresses';
import { BatchEntries } from './BatchEntries';
import { BatchErrors } from './BatchErrors';
import { countOf, holdsDocuments } from './file-types';
import './batches.css';

function BatchBanner({ batch }: { batch: Batch }): ReactNode {
  const { batches } = useLmuAddresses();
  const { batch_error_count, corrected_by_id } = batch;
  if (batch_error_count === 0) return null;

  if (corrected_by_id) {
    const link = <Link to={`${batches}/${corrected_by_id}`}>{batch.corrected_by_no}</Link>;
    return <Alert showIcon role="status" type="info" title={<>It was corrected by {link}.</>} />;
  }
  return (
    <Alert
      showIcon
      role="status"
      type="error"
      title={`It has ${formatCount(batch_error_count, ['error', 'errors'])}. Anything with an error was left out. A correction may hold the whole file again: nothing counts twice.`}
    />
  );
}

/** All of a batch's first tab. */
export function BatchBody({ batch }: { batch: Batch }): ReactElement {
  const original = useDownload(filesApi.download);
  const { file_type, time_zone, notices, reviewed_at, attachments } = batch;
  const hasAmounts = holdsDocuments(file_type);

  const file =
    attachments.length === 0 ? (
      batch.file_name
    ) : (
      <Button
        type="link"
        className="batch-file"
        onClick={() => void original.run({ ids: attachments.map(({ id }) => id) })}
      >
        {batch.file_name}
      </Button>
    );

  return (
    <ColumnLayout>
      <BatchBanner batch={batch} />
      <Section title="Summary">
        <Facts
          wide={['How it was read']}
          items={{
            'Original file': file,
            'File type': file_type,
            Supplier: batch.lift_company,
            Contract: batch.contract_name,
            Received: `${formatInstant(batch.created_at, time_zone)}\n${[batch.submission_mode, batch.submitted_by].filter(Boolean).join(' by ')}`,
            Taken: countOf(batch.taken_count, file_type),
            'Received before': batch.repeated_count > 0 && countOf(batch.repeated_count, file_type),
            GST: hasAmounts && formatMoney(batch.gst),
            Total: hasAmounts && formatMoney(batch.total_price),
            Reviewed:
              reviewed_at !== null && `${formatInstant(reviewed_at, time_zone)}\n${batch.reviewed_by}`,
            'How it was read': notices.length > 0 && notices.join('\n'),
          }}
        />
      </Section>
      {batch.batch_error_count > 0 && <BatchErrors batch={batch} />}
      <BatchEntries batch={batch} />
    </ColumnLayout>
  );
}
