import { EVERYTHING, isSelected, NOTHING, type RowSelection, selectedCount, withRows } from './selection';

const among = (selection: RowSelection) => [1, 2, 3, 4].filter((id) => isSelected(selection, id));

test('rows are added to and taken from a selection of ids', () => {
  const selection = withRows(withRows(NOTHING, [1, 2, 3, 3], true), [2], false);
  expect([among(selection), selectedCount(selection, 250)]).toEqual([[1, 3], 2]);
  expect(among(NOTHING)).toEqual([]);
});

test('rows are excepted from and returned to a selection of everything', () => {
  const selection = withRows(withRows(EVERYTHING, [1, 2], false), [1], true);
  expect([among(selection), selectedCount(selection, 250)]).toEqual([[1, 3, 4], 249]);
});

test('the count is never negative when the list shrinks', () => {
  expect(selectedCount(withRows(EVERYTHING, [1, 2], false), 1)).toBe(0);
});
