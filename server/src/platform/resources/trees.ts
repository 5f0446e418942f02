import { field, limits } from '@precinct/shared-api';
import { type Generated, type Insertable, sql } from 'kysely';
import type { Condition } from '../access/scope';
import type { SystemContext } from '../context';
import type { Tables } from '../db/tables';
import { refuse } from '../errors';
import { fold } from '../imports/names';
import { insertRecord, type RecordTable, type Stored } from '../records/write-records';
import { ofOwner } from './owners';

/** Of a table that `make_tree` was called on. A trigger keeps the key, such as `3.17.`, and the path of names. */
export interface TreeColumns {
  parent_id: number | null;
  name: string;
  tree_key: Generated<string>;
  path: Generated<string>;
}

export type TreeTable = {
  [Name in RecordTable]: Tables[Name] extends TreeColumns ? Name : never;
}[RecordTable];
type Node<Table extends TreeTable> = Stored<Table> & { name: string; path: string; tree_key: string };

const SEPARATOR = ' > ';
const TOO_DEEP = `A tree can be at most ${limits.treeDepth} levels deep`;
const depthOf = (key: string): number => key.split('.').length - 1;

export const splitPath = (path: string): string[] =>
  path.split(/(?:^|\s)>(?:\s|$)/).map((part) => part.trim());

/** The row with this key is the given node or lies beneath it. Without a node, every row does. */
export function inBranch(keyColumn: string, id: number | undefined): Condition {
  return id === undefined
    ? sql<boolean>`true`
    : sql<boolean>`strpos('.' || ${sql.ref(keyColumn)}, ${`.${id}.`}) > 0`;
}

interface Placing {
  /** Missing for a new node. */
  id?: number;
  contract_id: number | null;
  parent_id: number | null;
}

/** Checks that a node may stand beneath a parent: the same owner, no loop, and not too deep. */
export async function checkParent(
  { db }: SystemContext,
  table: TreeTable | 'properties',
  { id, contract_id, parent_id }: Placing,
): Promise<void> {
  // Two moves that are each sound could together close a loop.
  await sql`select pg_advisory_xact_lock(hashtext(${`tree ${table}`}), ${contract_id ?? 0})`.execute(db);
  if (parent_id === null) return;
  const key = table === 'properties' ? 'lft' : 'tree_key';
  const { rows } = await sql<{ id: number; key: string }>`
    select id, ${sql.id(key)} as key from ${sql.table(table)}
    where ${ofOwner(contract_id)} and (id = ${parent_id} or ${id === undefined ? sql`false` : inBranch(key, id)})
  `.execute(db);
  const parent =
    rows.find((row) => row.id === parent_id) ?? refuse('Choose a parent in the same tree', 'parent_id');
  const own = rows.find((row) => row.id === id)?.key;
  if (own && parent.key.startsWith(own)) refuse('It cannot be moved beneath itself', 'parent_id');
  const deepest = rows.reduce((most, row) => (row === parent ? most : Math.max(most, depthOf(row.key))), 0);
  const height = own ? deepest - depthOf(own) + 1 : 1;
  if (depthOf(parent.key) + height > limits.treeDepth) refuse(TOO_DEEP, 'parent_id');
}

/** One owner's whole tree, for an import or a copy that names its nodes. */
export interface Tree<Table extends TreeTable> {
  nodes: Node<Table>[];
  /** By its path, or by the end of its path if only one node has that. */
  find: (text: string, fieldName?: string) => Node<Table> | undefined;
  at: (path: string[]) => Node<Table> | undefined;
  /** The node at a path, which is added with its parents if need be. */
  ensure: (path: string[], fieldName?: string) => Promise<Node<Table>>;
  added: Node<Table>[];
}

export async function openTree<Table extends TreeTable>(
  ctx: SystemContext,
  table: Table,
  contract_id: number | null,
): Promise<Tree<Table>> {
  const { rows } = await sql<
    Node<Table>
  >`select * from ${sql.table(table)} where ${ofOwner(contract_id)} order by path`.execute(ctx.db);
  const [nodes, added]: [Node<Table>[], Node<Table>[]] = [[], []];
  const byPath = new Map<string, Node<Table>>();
  const byName = new Map<string, Node<Table>[]>();
  const at = (path: string[]): Node<Table> | undefined => byPath.get(fold(path.join(SEPARATOR)));

  function remember(node: Node<Table>): void {
    nodes.push(node);
    byPath.set(fold(node.path), node);
    byName.set(fold(node.name), [...(byName.get(fold(node.name)) ?? []), node]);
  }

  function find(text: string, fieldName?: string): Node<Table> | undefined {
    const path = splitPath(text);
    const ending = fold(SEPARATOR + path.join(SEPARATOR));
    const [first, second] = (byName.get(fold(path.at(-1) ?? '')) ?? []).filter((node) =>
      fold(node.path).endsWith(ending.trim()),
    );
    if (!at(path) && first && second)
      refuse(`"${text}" could be ${first.path} or ${second.path}. Write the whole path`, fieldName);
    return at(path) ?? first;
  }

  async function ensure(path: string[], fieldName?: string): Promise<Node<Table>> {
    const known = at(path);
    if (known) return known;
    if (path.length > limits.treeDepth) refuse(TOO_DEEP, fieldName);
    if (path.some((name) => !field.nodeName.safeParse(name).success))
      refuse('Write the path as Parent > Child, with at most 200 characters in each name', fieldName);
    if (added.length >= limits.smallImportRows)
      refuse(`One import can add at most ${limits.smallImportRows} branches to a tree`, fieldName);
    const parent = path.length > 1 ? await ensure(path.slice(0, -1), fieldName) : undefined;
    const values = { contract_id, parent_id: parent?.id ?? null, name: path.at(-1) };
    const node = (await insertRecord(
      ctx,
      table,
      values as unknown as Insertable<Tables[Table]>,
    )) as Node<Table>;
    remember(node);
    added.push(node);
    return node;
  }

  rows.forEach(remember);
  return { nodes, find, at, ensure, added };
}
