import './remarks.css';
import { formatInstant } from '@precinct/shared-api';
import { type Remark, remarksApi } from '@precinct/shared-api/platform';
import { ApiFailure, useAction, useProfile, useSession } from '@precinct/shared-auth';
import { App, Button } from 'antd';
import type { ReactNode } from 'react';
import { messages } from '../messages';
import { toast } from '../theme/toast';
import { Photos } from './Photos';

interface RemarkListProps<Item> {
  remarks: readonly Item[];
  timeZone: string;
  /** Whether the record takes changes now. Only a remark's author is then offered Edit and Delete. */
  canChange?: boolean;
  onEdit?: (remark: Item) => void;
  /** Shown in the byline, such as its type. */
  tagOf?: (remark: Item) => ReactNode;
  empty?: string;
}

export function RemarkList<Item extends Remark>({
  remarks,
  timeZone,
  canChange,
  onEdit,
  tagOf,
  empty,
}: RemarkListProps<Item>): ReactNode {
  const { id: userId } = useProfile();
  const isSuper = useSession(({ roles }) => roles?.is_super ?? false);
  const { modal } = App.useApp();
  const { run } = useAction(remarksApi.delete, { failure: messages.deleteFailed });

  function confirmDelete({ id }: Item): void {
    modal.confirm({
      title: messages.confirmDelete,
      okText: 'Delete',
      okButtonProps: { danger: true },
      onOk: async () => (await run({ id })) instanceof ApiFailure || toast.success(messages.deleted),
    });
  }

  if (remarks.length === 0) return empty && <p className="soft">{empty}</p>;
  return (
    <ul className="remarks">
      {remarks.map((remark) => (
        <li key={remark.id}>
          <p>{remark.description}</p>
          <Photos photos={remark.photos} />
          <div className="remark-byline">
            {tagOf?.(remark)}
            <small className="soft">
              {remark.user_name} · {formatInstant(remark.time_stamp, timeZone)}
            </small>
            {canChange && (isSuper || remark.user_id === userId) && (
              <span>
                {onEdit && (
                  <Button type="link" size="small" onClick={() => onEdit(remark)}>
                    Edit
                  </Button>
                )}
                <Button type="link" size="small" onClick={() => confirmDelete(remark)}>
                  Delete
                </Button>
              </span>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
