import { Icon, type IconName, messages } from '@precinct/shared-ui';
import { useIsFetching } from '@tanstack/react-query';
import { App, Button } from 'antd';
import { type ReactElement, useState } from 'react';
import type { May } from '../../trees/use-may';

export interface Position {
  /** Among `count` siblings, from 1. */
  place: number;
  count: number;
  may: May;
}

interface RowToolsProps extends Position {
  name: string;
  /** What a delete takes away. */
  loss: string;
  onMove: (place: number) => Promise<unknown>;
  onEdit: () => void;
  onDelete: () => Promise<unknown>;
}

/** The buttons that move, edit and delete a group or an entry. */
export function RowTools({
  name,
  loss,
  place,
  count,
  may,
  onMove,
  onEdit,
  onDelete,
}: RowToolsProps): ReactElement {
  const { modal } = App.useApp();
  const [isMoving, setMoving] = useState(false);
  const isReading = useIsFetching() > 0;

  function move(to: number): void {
    // Until the checklist has been read again, a second move would send the old version and be refused.
    if (isMoving || isReading) return;
    setMoving(true);
    void onMove(to).then(() => setMoving(false));
  }

  function askToDelete(): void {
    modal.confirm({
      title: messages.confirmDelete,
      content: loss,
      okText: 'Delete',
      okButtonProps: { danger: true },
      focusable: { autoFocusButton: 'cancel' },
      onOk: onDelete,
    });
  }

  const tool = (icon: IconName, verb: string, onClick: () => void, disabled = false): ReactElement => (
    <Button
      type="text"
      size="small"
      title={verb}
      aria-label={`${verb}: ${name}`}
      icon={<Icon name={icon} />}
      disabled={disabled}
      onClick={onClick}
    />
  );

  return (
    <div className="row-tools">
      {may('update') && (
        <>
          {tool('sort-ascending', 'Move up', () => move(place - 1), place === 1)}
          {tool('sort-descending', 'Move down', () => move(place + 1), place === count)}
          {tool('edit', 'Edit', onEdit)}
        </>
      )}
      {may('delete') && tool('delete', 'Delete', askToDelete)}
    </div>
  );
}
