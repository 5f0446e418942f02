import { type Batch, batchesApi } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { Icon, Loaded, Section, useDownload } from '@precinct/shared-ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { ErrorsTable } from './ErrorsTable';

const SHOWN = 50;

export function BatchErrors({ batch: { id: batch_id, batch_error_count } }: { batch: Batch }): ReactElement {
  const { run, isRunning } = useDownload(batchesApi.exportErrors);

  return (
    <Section
      title="Errors"
      hint={batch_error_count > SHOWN && `These are the first ${SHOWN}. The export has them all.`}
      actions={
        <Button icon={<Icon name="download" />} loading={isRunning} onClick={() => void run({ batch_id })}>
          Export errors
        </Button>
      }
    >
      <Loaded query={useApi(batchesApi.errors, { batch_id, limit: SHOWN })}>
        {({ items }) => <ErrorsTable errors={items} />}
      </Loaded>
    </Section>
  );
}
