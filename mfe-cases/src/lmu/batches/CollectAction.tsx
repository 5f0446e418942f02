import { sftpSourcesApi } from '@precinct/shared-api/suppliers';
import { ApiFailure, useAction, useCan, useSession } from '@precinct/shared-auth';
import { allowsRows, formatCount, Icon, toast } from '@precinct/shared-ui';
import { App, Button } from 'antd';
import type { ReactNode } from 'react';

const FILES = ['file', 'files'] as const;

export function CollectAction(): ReactNode {
  const { modal } = App.useApp();
  const contract_id = useSession(({ contractId }) => contractId) ?? undefined;
  const { run, isRunning } = useAction(sftpSourcesApi.collect);
  if (!allowsRows(useCan(), sftpSourcesApi.collect, { contract_id })) return null;

  async function collect(): Promise<void> {
    const result = await run({ contract_id });
    if (result instanceof ApiFailure) {
      if (result.status === 422) toast.warning(result.message);
      return;
    }

    const { batch_ids, passed_over, left_for_later, problems } = result;
    const title =
      batch_ids.length > 0
        ? `Collected ${formatCount(batch_ids.length, ['batch', 'batches'])}`
        : 'No new batch was collected';
    const notes = [
      passed_over > 0 && `Refused or repeated: ${formatCount(passed_over, FILES)}. The log says why.`,
      left_for_later > 0 && `Still being written, and left for later: ${formatCount(left_for_later, FILES)}.`,
      ...problems,
    ].filter((note) => note !== false);
    if (notes.length === 0) toast.success(title);
    else modal.warning({ title, content: notes.map((note) => <p key={note}>{note}</p>) });
  }

  return (
    <Button icon={<Icon name="download" />} loading={isRunning} onClick={() => void collect()}>
      Collect from SFTP
    </Button>
  );
}
