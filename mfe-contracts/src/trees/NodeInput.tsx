import type { Control } from '@precinct/shared-ui';
import { Select } from 'antd';
import type { ReactElement } from 'react';
import type { TreeNode } from './TreePane';

interface NodeInputProps extends Control<number> {
  nodes: readonly (TreeNode & { path: string })[];
  /** The node whose own branch is not offered, because it is being moved or deleted. */
  outside?: number;
  placeholder?: string;
}

/** Chooses a node of a tree that has been read whole. */
export function NodeInput({
  nodes,
  outside,
  onChange,
  placeholder = 'The top of the tree',
  ...control
}: NodeInputProps): ReactElement {
  const parents = new Map(nodes.map(({ id, parent_id }) => [id, parent_id]));
  const isInside = (id: number | null | undefined): boolean =>
    typeof id === 'number' && (id === outside || isInside(parents.get(id)));
  return (
    <Select
      {...control}
      allowClear
      placeholder={placeholder}
      showSearch={{ optionFilterProp: 'label' }}
      options={nodes.filter(({ id }) => !isInside(id)).map(({ id, path }) => ({ value: id, label: path }))}
      onChange={(id?: number | null) => onChange?.(id ?? null)}
    />
  );
}
