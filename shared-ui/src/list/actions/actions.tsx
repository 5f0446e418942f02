import { type AccessRule, type BulkEndpoint, formatCount } from '@precinct/shared-api';
import { ApiFailure, useAction } from '@precinct/shared-auth';
import { App, Button } from 'antd';
import type { ReactElement } from 'react';
import { messages } from '../../messages';
import { Icon, type IconName } from '../../theme/Icon';
import { toast } from '../../theme/toast';
import { useListContext } from '../list-context';
import { useSelectableRows } from './selectable';
import { useAllowed } from './use-allowed';
import { useBulkOutcome } from './use-bulk-outcome';

interface NewActionProps {
  /** The endpoint that creates. The button shows only to those who may call it. */
  endpoint: AccessRule;
  label?: string;
  onClick: () => void;
}

export function NewAction({ endpoint, label = 'New', onClick }: NewActionProps): ReactElement | null {
  if (!useAllowed(endpoint)) return null;
  return (
    <Button type="primary" title="New" icon={<Icon name="add" />} onClick={onClick}>
      {label}
    </Button>
  );
}

interface BulkActionProps<Params> {
  endpoint: BulkEndpoint<Params>;
  label: string;
  icon: IconName;
  /** The question to ask first. */
  confirm: string;
  success: string;
  failure?: string;
  danger?: boolean;
}

/** Runs an endpoint on the selection, and reports the rows that the server skipped. */
export function BulkAction<Params>({
  endpoint,
  label,
  icon,
  confirm,
  success,
  failure,
  danger,
}: BulkActionProps<Params>): ReactElement | null {
  const list = useListContext();
  const { modal } = App.useApp();
  const { run } = useAction(endpoint as unknown as BulkEndpoint, { failure });
  const report = useBulkOutcome(success);
  const isAllowed = useAllowed(endpoint);
  useSelectableRows(isAllowed);
  if (!isAllowed) return null;

  async function perform(): Promise<void> {
    const result = await run(list.bulkInput);
    if (!(result instanceof ApiFailure)) report(result);
  }

  function ask(): void {
    if (list.selectedCount === 0) return toast.warning(messages.noSelection);
    const content = `${formatCount(list.selectedCount, list.endpoint.noun)} selected.`;
    modal.confirm({
      title: confirm,
      content,
      okText: label,
      okButtonProps: { danger },
      focusable: { autoFocusButton: 'cancel' },
      onOk: perform,
    });
  }

  return (
    <Button icon={<Icon name={icon} />} onClick={ask}>
      {label}
    </Button>
  );
}

export function DeleteAction<Params>(
  props: Pick<BulkActionProps<Params>, 'endpoint'> & Partial<BulkActionProps<Params>>,
): ReactElement {
  return (
    <BulkAction
      label="Delete"
      icon="delete"
      danger
      confirm={messages.confirmDelete}
      success={messages.deleted}
      failure={messages.deleteFailed}
      {...props}
    />
  );
}
