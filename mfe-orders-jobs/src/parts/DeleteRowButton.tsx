import type { BulkEndpoint } from '@precinct/shared-api';
import { ApiFailure, useAction } from '@precinct/shared-auth';
import { messages, toast } from '@precinct/shared-ui';
import { App, Button } from 'antd';
import type { ReactElement } from 'react';

/** Deletes one of a record's own rows, which are too few to need a list's selection. */
export function DeleteRowButton({
  endpoint,
  id,
  name,
}: {
  endpoint: BulkEndpoint;
  id: number;
  name: string;
}): ReactElement {
  const { modal } = App.useApp();
  const { run } = useAction(endpoint, { failure: messages.deleteFailed });

  async function remove(): Promise<void> {
    const result = await run({ ids: [id] });
    if (result instanceof ApiFailure) return;
    if (result.skipped[0]) toast.warning(result.skipped[0].reason);
    else toast.success(messages.deleted);
  }

  function ask(): void {
    modal.confirm({
      title: messages.confirmDelete,
      content: name,
      okText: 'Delete',
      okButtonProps: { danger: true },
      focusable: { autoFocusButton: 'cancel' },
      onOk: remove,
    });
  }

  return (
    <Button type="link" size="small" aria-label={`Delete ${name}`} onClick={ask}>
      Delete
    </Button>
  );
}
