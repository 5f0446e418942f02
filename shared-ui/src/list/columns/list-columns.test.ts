import { type Lift, liftsApi } from '../../testing/lifts';
import { applyLayout, type Column, defaultColumns, layoutOf, type ListColumn } from './list-columns';

const chosen: ListColumn<Lift>[] = [
  { key: 'code', width: 80, grow: true },
  { key: 'cost' },
  { key: 'custom_fields.colour', info: { kind: 'text', label: 'Colour' } },
  { key: 'photo', info: { kind: 'text', label: 'Photo' } },
];
const defaults = defaultColumns(chosen as never, liftsApi.list.columns);
const labels = (columns: Column[], isShown = true) =>
  columns.filter((one) => one.isShown === isShown).map(({ label }) => label);

test("the screen's columns are shown, and the endpoint's other labelled ones are hidden", () => {
  expect(defaults.slice(0, 4).map(({ label, width, origin }) => [label, width, origin])).toEqual([
    ['Code', 80, 'server'],
    ['Cost', 100, 'server'],
    ['Colour', 100, 'custom-field'],
    ['Photo', 100, 'screen'],
  ]);
  expect(labels(defaults, false)).toEqual(['Status', 'Fire lift', 'Inspected', 'Maker']);
});

test('settings order and hide columns; newer columns keep their default, and removed ones are ignored', () => {
  const columns = applyLayout(defaults, {
    fields: [{ key: 'gone', width: 5 }],
    show: ['maker', 'gone', 'code'],
    hide: ['cost'],
  });
  expect(labels(columns)).toEqual(['Maker', 'Code', 'Colour', 'Photo']);
});

test('settings that would show nothing give the defaults', () => {
  expect(applyLayout(defaults, { fields: [], show: ['gone'], hide: defaults.map(({ key }) => key) })).toEqual(
    defaults,
  );
});

test('only changed widths are saved, and a column with a saved width stops growing', () => {
  const resized = defaults.with(0, { ...defaults[0], width: 240, grow: false });
  const layout = layoutOf(resized, defaults);
  expect(layout.fields).toEqual([{ key: 'code', width: 240 }]);
  expect(applyLayout(defaults, layout)).toEqual(resized);
});
