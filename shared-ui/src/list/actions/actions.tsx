import { type Access, type BulkEndpoint, type BulkResult, formatCount } from '@precinct/shared-api';
import { ApiFailure, useAction, useCan } from '@precinct/shared-auth';
import { App, Button } from 'antd';
import type { ReactElement } from 'react';
import { messages } from '../../messages';
import { Icon, type IconName } from '../../theme/Icon';
import { toast } from '../../theme/toast';
import { useListContext } from '../list-context';
import { NOTHING } from '../selection';
import { useSelectableRows } from './selectable';

/** Whether the user has the access on the contract that the list is showing, or on any if it shows them all. */
function useAllowed(access: Access): boolean {
  const { request } = useListContext();
  const contract_id =
    (request as { contract_id?: number }).contract_id ??
    (request.filter.contract_id?.value as number | undefined);
  return useCan()(access, contract_id ? { contract_id, anywhere: true } : undefined);
}

interface NewActionProps {
  /** The endpoint that creates. The button shows only to those who may call it. */
  endpoint: { access: Access };
  label?: string;
  onClick: () => void;
}

export function NewAction({ endpoint, label = 'New', onClick }: NewActionProps): ReactElement | null {
  if (!useAllowed(endpoint.access)) return null;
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

function Skipped({ skipped }: Pick<BulkResult, 'skipped'>): ReactElement {
  const counts = new Map<string, number>();
  for (const { reason } of skipped) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  return (
    <ul>
      {[...counts].map(([reason, count]) => (
        <li key={reason}>
          {count} skipped: {reason}
        </li>
      ))}
    </ul>
  );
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
  const isAllowed = useAllowed(endpoint.access);
  useSelectableRows(isAllowed);
  if (!isAllowed) return null;

  async function perform(): Promise<void> {
    const result = await run(list.bulkInput);
    if (result instanceof ApiFailure) return;
    list.select(NOTHING);
    if (result.skipped.length === 0) return toast.success(success);
    modal.warning({
      title: `${success} ${formatCount(result.total, list.endpoint.noun)}`,
      content: <Skipped {...result} />,
    });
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
