import { type Batch, batchesApi, inboundOutcomes } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import {
  formatInstant,
  LinesTable,
  Loaded,
  Section,
  SplitLayout,
  StatusTag,
  Timeline,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';

export function BatchLogs({ batch }: { batch: Batch }): ReactElement {
  return (
    <SplitLayout aside={<Timeline of={batch} />}>
      <Section title="Inbound log" hint="Each time that this file arrived.">
        <Loaded query={useApi(batchesApi.log, { batch_id: batch.id })}>
          {({ items }) => (
            <LinesTable
              lines={items}
              columns={[
                {
                  key: 'created_at',
                  label: 'Received',
                  width: 150,
                  render: (row) => formatInstant(row.created_at, row.time_zone),
                },
                {
                  key: 'outcome',
                  label: 'Outcome',
                  render: (row) => <StatusTag status={row.outcome} tones={inboundOutcomes} />,
                },
                { key: 'file_name', label: 'File' },
                {
                  key: 'submitted_by',
                  label: 'Sent by',
                  render: (row) => row.submitted_by ?? row.submission_mode,
                },
                { key: 'message', label: 'Details' },
              ]}
            />
          )}
        </Loaded>
      </Section>
    </SplitLayout>
  );
}
