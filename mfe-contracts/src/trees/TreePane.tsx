import './tree-pane.css';
import { Icon } from '@precinct/shared-ui';
import { Tree, type TreeDataNode } from 'antd';
import { type Key, type ReactElement, type ReactNode, useState } from 'react';

/** Stands above every node. */
const TOP = 0;

export interface TreeNode {
  id: number;
  parent_id: number | null;
  name: string;
}

interface TreePaneProps<Node> {
  label: string;
  /** The name of the row that selects nothing, such as "All rates". */
  top: string;
  nodes: readonly Node[];
  selected: number | undefined;
  onSelect: (id: number | undefined) => void;
  /** Soft text after a name, such as a count. */
  note?: (node: Node) => ReactNode;
  /** Buttons above the tree. */
  tools?: ReactNode;
}

/** A tree that is small enough to be read whole. It stands first in a `.with-tree` element. */
export function TreePane<Node extends TreeNode>({
  label,
  top,
  nodes,
  selected = TOP,
  onSelect,
  note,
  tools,
}: TreePaneProps<Node>): ReactElement {
  const [collapsed, setCollapsed] = useState<Key[]>([]);
  const byParent = new Map<number, Node[]>();
  for (const node of nodes)
    byParent.set(node.parent_id ?? TOP, [...(byParent.get(node.parent_id ?? TOP) ?? []), node]);

  const childrenOf = (parent: number): TreeDataNode[] =>
    (byParent.get(parent) ?? []).map((node) => ({
      key: node.id,
      title: (
        <>
          {node.name} <span className="soft figures">{note?.(node)}</span>
        </>
      ),
      children: childrenOf(node.id),
    }));

  return (
    <div className="tree-pane">
      {tools && <div className="tree-pane-tools">{tools}</div>}
      <Tree
        blockNode
        aria-label={label}
        motion={false}
        switcherIcon={({ expanded }) => <Icon name={expanded ? 'down' : 'next'} size={13} />}
        treeData={[{ key: TOP, title: top, children: childrenOf(TOP) }]}
        expandedKeys={[...byParent.keys()].filter((key) => !collapsed.includes(key))}
        selectedKeys={[selected]}
        onExpand={(_, { node, expanded }) =>
          setCollapsed(expanded ? collapsed.filter((key) => key !== node.key) : [...collapsed, node.key])
        }
        onSelect={(_, { node }) => onSelect(Number(node.key) || undefined)}
      />
    </div>
  );
}
