import '../trees/tree-pane.css';
import { propertiesApi, type PropertyNode } from '@precinct/shared-api/contracts';
import { call } from '@precinct/shared-auth';
import { Icon } from '@precinct/shared-ui';
import { useQueries } from '@tanstack/react-query';
import { Tree, type TreeDataNode } from 'antd';
import { type Key, type ReactElement, useState } from 'react';

/** Stands for the contract itself, above every property. */
const TOP = 0;
const MORE = 'more-';

interface PropertyTreeProps {
  contractId: number;
  selected: number | undefined;
  onSelect: (id: number | undefined) => void;
}

/** Reads a level when it is opened, a page at a time, so that a town of a thousand blocks opens at once. */
export function PropertyTree({ contractId, selected = TOP, onSelect }: PropertyTreeProps): ReactElement {
  const [expanded, setExpanded] = useState([TOP]);
  const [pageCounts, setPageCounts] = useState<Record<number, number>>({});
  const wanted = expanded.flatMap((parent) =>
    Array.from({ length: pageCounts[parent] ?? 1 }, (_, at) => ({ parent, page: at + 1 })),
  );
  const answers = useQueries({
    queries: wanted.map(({ parent, page }) => ({
      queryKey: ['property-tree', contractId, parent, page],
      queryFn: () =>
        call(propertiesApi.tree, { contract_id: contractId, parent_id: parent || undefined, page }),
    })),
  });

  function childrenOf(parent: number): TreeDataNode[] {
    const pages = answers.filter((_, at) => wanted[at]?.parent === parent);
    const items = pages.flatMap(({ data }) => data?.items ?? []);
    const left = (pages[0]?.data?.total ?? 0) - items.length;
    const note = (title: string): TreeDataNode[] => [
      { key: `note-${parent}`, title, isLeaf: true, selectable: false },
    ];
    if (pages.some(({ isError }) => isError)) return note('Could not be loaded');
    if (pages.length === 0 || pages.some(({ isPending }) => isPending))
      return [...items.map(nodeOf), ...note('Loading…')];
    return [
      ...items.map(nodeOf),
      ...(left > 0 ? [{ key: MORE + parent, title: <a>Show more ({left} left)</a>, isLeaf: true }] : []),
    ];
  }

  function nodeOf({ id, name, children }: PropertyNode): TreeDataNode {
    if (children === 0) return { key: id, title: name, isLeaf: true };
    const title = (
      <>
        {name} <span className="soft figures">{children}</span>
      </>
    );
    return { key: id, title, children: childrenOf(id) };
  }

  function select(key: Key): void {
    if (typeof key === 'number') return onSelect(key || undefined);
    const parent = Number(String(key).slice(MORE.length));
    setPageCounts({ ...pageCounts, [parent]: (pageCounts[parent] ?? 1) + 1 });
  }

  return (
    <div className="tree-pane">
      <Tree
        blockNode
        aria-label="Property tree"
        motion={false}
        switcherIcon={({ expanded: isOpen }) => <Icon name={isOpen ? 'down' : 'next'} size={13} />}
        treeData={[{ key: TOP, title: 'All properties', children: childrenOf(TOP) }]}
        expandedKeys={expanded}
        selectedKeys={[selected]}
        onExpand={(keys) => setExpanded(keys as number[])}
        onSelect={(_, { node }) => select(node.key)}
      />
    </div>
  );
}
