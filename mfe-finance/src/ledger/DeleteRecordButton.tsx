import type { BulkEndpoint } from '@precinct/shared-api';
import { ApiFailure, call, queryClient } from '@precinct/shared-auth';
import { Icon, messages, toast } from '@precinct/shared-ui';
import { App, Button } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';

interface DeleteRecordButtonProps {
  endpoint: BulkEndpoint;
  id: number;
  name: string;
  /** The address to go to afterwards. */
  list: string;
}

/** Deletes the record whose page this is. It leaves the page first, so that the record is not read again. */
export function DeleteRecordButton({ endpoint, id, name, list }: DeleteRecordButtonProps): ReactElement {
  const { modal } = App.useApp();
  const navigate = useNavigate();

  async function remove(): Promise<void> {
    try {
      const [skipped] = (await call(endpoint, { ids: [id] })).skipped;
      if (skipped) return toast.warning(skipped.reason);
      toast.success(messages.deleted);
      await queryClient.invalidateQueries({ refetchType: 'none' });
      await navigate(list, { replace: true });
    } catch (error) {
      if (!(error instanceof ApiFailure)) throw error;
      toast.danger(error.message);
    }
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
    <Button icon={<Icon name="delete" />} onClick={ask}>
      Delete
    </Button>
  );
}
