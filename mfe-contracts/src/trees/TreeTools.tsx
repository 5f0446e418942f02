import { Icon, type IconName } from '@precinct/shared-ui';
import { Button, Tooltip } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { May } from './use-may';

interface TreeToolsProps<Node> {
  /** What one node is called, such as "group". */
  noun: string;
  selected: Node | undefined;
  may: May;
  add: (close: () => void) => ReactNode;
  edit: (node: Node, close: () => void) => ReactNode;
  remove: (node: Node, close: () => void) => ReactNode;
}

/** The buttons that change a tree, and the dialogs that they open. */
export function TreeTools<Node>({
  noun,
  selected,
  may,
  add,
  edit,
  remove,
}: TreeToolsProps<Node>): ReactElement {
  const [dialog, setDialog] = useState<'add' | 'edit' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const tool = (name: IconName & typeof dialog, label: string): ReactElement => (
    <Tooltip title={label}>
      <Button
        type="text"
        size="small"
        aria-label={label}
        disabled={!selected}
        icon={<Icon name={name} />}
        onClick={() => setDialog(name)}
      />
    </Tooltip>
  );
  return (
    <>
      {may('create') && (
        <Button
          type="text"
          size="small"
          style={{ marginRight: 'auto' }}
          icon={<Icon name="add" />}
          onClick={() => setDialog('add')}
        >
          New {noun}
        </Button>
      )}
      {may('update') && tool('edit', `Rename or move the ${noun}`)}
      {may('delete') && tool('delete', `Delete the ${noun}`)}
      {dialog === 'add' && add(close)}
      {dialog === 'edit' && selected && edit(selected, close)}
      {dialog === 'delete' && selected && remove(selected, close)}
    </>
  );
}
