import type { ImportProblem } from '@precinct/shared-api';
import { importLogsApi, importStatuses } from '@precinct/shared-api/platform';
import { useApi, useProfile } from '@precinct/shared-auth';
import {
  Facts,
  formatInstant,
  type ListColumn,
  ListScreen,
  Page,
  RecordPage,
  Section,
  StatusTag,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const columns: ListColumn<ImportProblem>[] = [
  { key: 'line', width: 90 },
  { key: 'column', width: 180 },
  { key: 'message', width: 400, grow: true },
];

export default function ImportLogPage(): ReactElement {
  const id = useRecordId();
  const { time_zone } = useProfile();
  return (
    <RecordPage query={useApi(importLogsApi.get, { id })}>
      {(log) => (
        <Page
          title={log.file_name}
          status={<StatusTag status={log.status} tones={importStatuses} />}
          subtitle={[
            log.kind,
            log.contract_name,
            log.user_name,
            formatInstant(log.created_at, log.time_zone ?? time_zone),
          ]
            .filter(Boolean)
            .join(' · ')}
        >
          <Section title="What became of the rows">
            <Facts
              wide={['Message']}
              items={{
                'In the file': log.total,
                Added: log.created,
                Updated: log.updated,
                Unchanged: log.unchanged,
                'Bad rows': log.rejected,
                Message: log.message ?? false,
              }}
            />
          </Section>
          {log.rejected > 0 && (
            <ListScreen
              name="import-problems"
              list={importLogsApi.problems}
              params={{ import_log_id: id }}
              export={importLogsApi.exportProblems}
              columns={columns}
            />
          )}
        </Page>
      )}
    </RecordPage>
  );
}
