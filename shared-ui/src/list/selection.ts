/** These ids, or every row that matches the filter but these. */
export interface RowSelection {
  mode: 'only' | 'all-but';
  ids: ReadonlySet<number>;
}

export const NOTHING: RowSelection = { mode: 'only', ids: new Set() };
export const EVERYTHING: RowSelection = { mode: 'all-but', ids: new Set() };

export function isSelected({ mode, ids }: RowSelection, id: number): boolean {
  return ids.has(id) === (mode === 'only');
}

export function withRows(selection: RowSelection, rowIds: number[], selected: boolean): RowSelection {
  const ids = new Set(selection.ids);
  for (const id of rowIds) {
    if (selected === (selection.mode === 'only')) ids.add(id);
    else ids.delete(id);
  }
  return { ...selection, ids };
}

export function selectedCount({ mode, ids }: RowSelection, total: number): number {
  return mode === 'only' ? ids.size : Math.max(total - ids.size, 0);
}
