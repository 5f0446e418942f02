import { equals } from '@precinct/shared-api';
import { columnSettingsApi, defaultColumnsApi } from '@precinct/shared-api/platform';
import { screen, waitFor, within } from '@testing-library/react';
import {
  choose,
  dutyWith,
  fileNamed,
  fillIn,
  press,
  refusal,
  renderSignedIn,
  savedFiles,
  server,
  user,
} from '../testing';
import { type Lift, lift, liftsApi } from '../testing/lifts';
import { ListScreen } from './ListScreen';
import { DeleteAction, NewAction } from './actions/actions';
import type { ListColumn } from './columns/list-columns';
import { listAddress } from './view/view-address';

const columns: ListColumn<Lift>[] = [
  { key: 'code', width: 80 },
  { key: 'status' },
  { key: 'is_fire_lift' },
  { key: 'cost' },
  { key: 'inspected_at' },
  { key: 'custom_fields.colour', info: { kind: 'text', label: 'Colour' } },
];

const page = (
  <ListScreen
    name="lifts"
    list={liftsApi.list}
    export={liftsApi.export}
    import={liftsApi.import}
    columns={columns}
    link={({ id }) => `/lifts/${id}`}
  >
    <NewAction endpoint={liftsApi.save} onClick={() => undefined} />
    <DeleteAction endpoint={liftsApi.delete} />
  </ListScreen>
);

async function open(setting: Parameters<typeof renderSignedIn>[1] = {}) {
  const rendered = renderSignedIn(page, {
    path: '/lifts',
    permissions: ['order:create', 'order:delete'],
    ...setting,
  });
  await screen.findByText('L1');
  await screen.findByLabelText('Filter by Code');
  return rendered;
}

// By label or text where a role would do, because a search by role through a whole grid is slow in jsdom.
const click = async (label: string) => user.click(await screen.findByLabelText(label));
const clickText = async (text: string) => user.click(await screen.findByText(text));
const asked = () => server.lastInput(liftsApi.list);
const expectFilter = (filter: object) => waitFor(() => expect(asked()?.filter).toEqual(filter));
const headers = () => screen.getAllByLabelText(/^Sort by/).map(({ textContent }) => textContent);
const onlyL1 = { code: equals('L1') };

beforeEach(() => {
  server.on(liftsApi.list, { items: [lift(1), lift(2), lift(3, { status: 'Running' })], total: 250 });
});

describe('rows', () => {
  test("are formatted, with instants in the user's zone, and lead to their page", async () => {
    const { router } = await open();
    const cells = within(screen.getByText('L1').closest<HTMLElement>('[role=row]')!).getAllByRole('gridcell');
    expect(cells.map(({ textContent }) => textContent)).toEqual([
      '',
      'L1',
      'Stopped',
      'No',
      '$1,200.50',
      '01-Apr-2026 00:30',
      'Grey',
    ]);
    await clickText('L1');
    expect(router.state.location.pathname).toBe('/lifts/1');
  });

  test('are cards in grid mode, with the same selection', async () => {
    await open();
    await click('Select L2');
    await click('Grid mode');
    expect(screen.queryByRole('grid')).toBeNull();
    const cards = screen.getAllByRole('listitem');
    expect(cards).toHaveLength(3);
    expect(cards[1]).toHaveTextContent(/L2.*Cost\$1,200\.50/);
    expect(screen.getByLabelText('Select L2')).toBeChecked();
  });

  test('that cannot be loaded give the reason, and Try again recovers', async () => {
    server.on(liftsApi.list, refusal(409, 'The lifts are busy'), { items: [], total: 0 });
    renderSignedIn(page);
    await screen.findAllByText('The lifts are busy');
    await clickText('Try again');
    expect(await screen.findByText('No lifts yet.')).toBeVisible();
    expect(screen.getByText('0 - 0 of 0')).toBeVisible();
  });
});

describe('paging and sorting', () => {
  test('the pager walks to a short last page, and a new page size starts again', async () => {
    await open();
    expect(screen.getByText('1 - 100 of 250')).toBeVisible();
    expect(screen.getByLabelText('Previous page')).toBeDisabled();
    await click('Next page');
    await click('Next page');
    await screen.findByText('201 - 250 of 250');
    expect(screen.getByLabelText('Next page')).toBeDisabled();
    await waitFor(() => expect(asked()).toEqual({ page: 3, limit: 100, filter: {} }));

    await click('Rows per page');
    const sizes = within(await screen.findByRole('listbox')).getAllByRole('option');
    expect(sizes.map(({ textContent }) => parseInt(textContent))).toEqual([25, 50, 100, 150, 200, 500]);
    await user.click(sizes[0]);
    await screen.findByText('1 - 25 of 250');
    await waitFor(() => expect(asked()).toMatchObject({ page: 1, limit: 25 }));
  });

  test('goes straight to the last page and back to the first', async () => {
    await open();
    await screen.findByText('1 - 100 of 250');
    await click('Last page');
    await screen.findByText('201 - 250 of 250');
    await click('First page');
    expect(await screen.findByText('1 - 100 of 250')).toBeVisible();
  });

  test('a page past the end becomes the last one', async () => {
    await open({ at: '/lifts?page=9' });
    expect(await screen.findByText('201 - 250 of 250')).toBeVisible();
  });

  test('a header sorts on the server, one way and then the other', async () => {
    await open();
    await click('Sort by Cost');
    await waitFor(() => expect(asked()).toMatchObject({ sortColumn: 'cost', sortDirection: 'asc' }));
    await click('Sort by Cost, now ascending');
    await waitFor(() => expect(asked()).toMatchObject({ sortColumn: 'cost', sortDirection: 'desc' }));
  });
});

describe('filters', () => {
  test('text and a custom field are sent, and Clear filters empties their boxes', async () => {
    await open();
    await fillIn('Filter by Code', '007');
    await fillIn('Filter by Colour', 'gre');
    await expectFilter({
      code: { type: 'text', function: 'ilike', value: '007' },
      'custom_fields.colour': { type: 'json_text', function: 'ilike', value: 'gre' },
    });
    await clickText('Clear filters');
    await expectFilter({});
    expect(screen.getByLabelText('Filter by Code')).toHaveValue('');
  });

  test('a choice and a boolean are sent', async () => {
    await open();
    await choose('Filter by Status', 'Running');
    await choose('Filter by Fire lift', 'No');
    await expectFilter({
      status: { type: 'collection', function: '=', value: ['Running'] },
      is_fire_lift: { type: 'boolean', function: '=', value: false },
    });
  });

  test('a range of money is sent as exact text, once it is made of numbers', async () => {
    await open();
    await click('Filter by Cost');
    await click('between');
    await fillIn('From', 'ten');
    expect(screen.getByText('Enter a number, such as 1200.50')).toBeVisible();
    await fillIn('From', '10');
    await fillIn('To', '$1,200.50');
    await clickText('Apply');
    await expectFilter({ cost: { type: 'number', function: 'between', value: ['10', '1200.50'] } });
    expect(screen.getByText('Cost between $10.00 and $1,200.50')).toBeVisible();
  });

  test('a date is read day first, and means on or after', async () => {
    await open();
    await click('Filter by Inspected');
    await fillIn('Value', '01/04/2026');
    await user.keyboard('{Enter}');
    await expectFilter({ inspected_at: { type: 'date', function: '>=', value: '2026-04-01' } });
  });
});

describe('the view', () => {
  test("is remembered for that user alone, without its page or the header's contract", async () => {
    const first = await open({ at: listAddress('/lifts', onlyL1), contractId: 1 });
    await click('Sort by Cost');
    await click('Next page');
    await waitFor(() => expect(asked()).toMatchObject({ page: 2, filter: { contract_id: equals(1) } }));
    first.unmount();

    const second = await open();
    expect(asked()).toEqual({
      page: 1,
      limit: 100,
      filter: onlyL1,
      sortColumn: 'cost',
      sortDirection: 'asc',
    });
    expect(new URLSearchParams(second.router.state.location.search).get('sort')).toBe('cost:asc');
    second.unmount();

    await open({ profile: { id: 8 } });
    expect(asked()).toEqual({ page: 1, limit: 100, filter: {} });
  });

  test('in a link wins over the remembered one, and shows a filter on a hidden column', async () => {
    const first = await open();
    await click('Sort by Cost');
    first.unmount();
    await open({ at: `${listAddress('/lifts', { maker: { type: 'null' } })}&page=2&limit=25` });
    expect(asked()).toEqual({ page: 2, limit: 25, filter: { maker: { type: 'null' } } });
    expect(screen.getByText('Maker is empty')).toBeVisible();
  });
});

describe('selecting and deleting', () => {
  async function confirmDelete(count: string) {
    await clickText('Delete');
    const dialog = await screen.findByRole('dialog');
    expect(dialog).toHaveTextContent(`Are you sure you want to delete This Item?${count} selected.`);
    expect(server.inputs(liftsApi.delete)).toEqual([]);
    await press('Delete', dialog);
  }

  beforeEach(() => server.on(liftsApi.delete, { total: 2, skipped: [] }));

  test('an action needs a selection', async () => {
    await open();
    await clickText('Delete');
    expect(await screen.findByText('Please select a item')).toBeVisible();
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  test('the page box leaves out rows that cannot be selected, and the rest are deleted by id', async () => {
    await open();
    expect(await screen.findByLabelText('Select L3')).toBeDisabled();
    await click('Select all on this page');
    await confirmDelete('2 lifts');
    await screen.findByText('Successfully deleted');
    expect(server.inputs(liftsApi.delete)).toEqual([{ ids: [1, 2] }]);
    expect(screen.getByLabelText('Select L1')).not.toBeChecked();
  });

  test('select all sends the filter and the exceptions, and skipped rows are reported', async () => {
    server.on(liftsApi.delete, {
      total: 247,
      skipped: [3, 9].map((id) => ({ id, reason: 'The lift is running' })),
    });
    await open({ at: listAddress('/lifts', onlyL1), contractId: 1 });
    await click('Select L1');
    await clickText('Select all 250 items');
    await click('Select L2');
    await confirmDelete('249 lifts');
    const report = (await screen.findByText('2 skipped: The lift is running')).closest('[role=dialog]');
    expect(report).toHaveTextContent('Successfully deleted 247 lifts');
    expect(server.inputs(liftsApi.delete)).toEqual([
      { filter: { ...onlyL1, contract_id: equals(1) }, except: [2] },
    ]);
  });

  test('a failed delete says so and keeps the selection, and a new filter drops it', async () => {
    server.on(liftsApi.delete, refusal(500));
    await open({ at: listAddress('/lifts', onlyL1) });
    await click('Select L1');
    await confirmDelete('1 lift');
    await screen.findByText("Can't delete items!");
    expect(screen.getByLabelText('Select L1')).toBeChecked();
    await clickText('Clear filters');
    await waitFor(() => expect(screen.getByLabelText('Select L1')).not.toBeChecked());
  });

  test('without the permission on the contract shown there are no actions and no boxes', async () => {
    await open({
      contractId: 1,
      duties: [dutyWith(['order:read']), dutyWith(['order:create', 'order:delete'], { contract_id: 2 })],
    });
    expect(screen.queryAllByText(/^(New|Delete)$/)).toEqual([]);
    expect(screen.queryAllByLabelText(/^Select /)).toEqual([]);
  });
});

describe('the settings menu', () => {
  async function openDialog(item: string) {
    await clickText('Settings');
    await clickText(item);
    return screen.findByRole('dialog');
  }

  test('has no Import without the permission', async () => {
    await open({ permissions: ['order:read'] });
    await clickText('Settings');
    const items = within(await screen.findByRole('menu')).getAllByRole('menuitem');
    expect(items.map(({ textContent }) => textContent)).toEqual([
      'Export to Excel',
      'Export to CSV',
      'Custom export',
      'Column Setting',
    ]);
  });

  test('a width is a whole number of up to 6 digits, and 100 when left out', async () => {
    server.on(columnSettingsApi.save, {});
    await open();
    const dialog = await openDialog('Column Setting');
    await fillIn('Width of Cost', '12345');
    await user.keyboard('.,67');
    await user.clear(screen.getByLabelText('Width of Code'));
    await user.click(within(dialog).getByLabelText('Status'));
    await clickText('Submit');
    await screen.findByText('Successfully updated');

    const { settings, ...key } = server.lastInput(columnSettingsApi.save)!;
    expect(key).toEqual({ user_id: 7, table_name: 'lifts' });
    expect(JSON.parse(settings)).toEqual({
      fields: [
        { key: 'code', width: 100 },
        { key: 'cost', width: 123456 },
      ],
      show: ['code', 'is_fire_lift', 'cost', 'inspected_at', 'custom_fields.colour'],
      hide: ['status', 'maker'],
    });
    await waitFor(() => expect(headers()).toEqual(['Code', 'Fire lift', 'Cost', 'Inspected']));
  });

  test('saved columns apply, and Reset all removes them', async () => {
    const settings = JSON.stringify({
      fields: [],
      show: ['maker', 'code'],
      hide: ['status', 'is_fire_lift', 'cost'],
    });
    server.on(columnSettingsApi.list, {
      items: [{ user_id: 7, table_name: 'lifts', contract_id: null, settings }],
      defaults: [],
    });
    server.on(columnSettingsApi.reset, {});
    await open();
    await waitFor(() => expect(headers()).toEqual(['Maker', 'Code', 'Inspected']));
    await openDialog('Column Setting');
    await clickText('Reset all');
    await clickText('Submit');
    await waitFor(() => expect(headers()).toEqual(['Code', 'Status', 'Fire lift', 'Cost', 'Inspected']));
    await waitFor(() =>
      expect(server.inputs(columnSettingsApi.reset)).toEqual([{ user_id: 7, table_name: 'lifts' }]),
    );
  });

  const everyones = {
    table_name: 'lifts',
    settings: JSON.stringify({
      fields: [],
      show: ['cost', 'code'],
      hide: ['status', 'is_fire_lift', 'inspected_at', 'custom_fields.colour'],
    }),
  };

  test("everyone's default columns apply until a user saves others", async () => {
    server.on(columnSettingsApi.list, { items: [], defaults: [everyones] });
    server.on(columnSettingsApi.save, {});
    await open();
    await waitFor(() => expect(headers()).toEqual(['Cost', 'Code']));
    const dialog = await openDialog('Column Setting');
    expect(within(dialog).queryByText('Save as default for everyone')).toBeNull();
    await user.click(within(dialog).getByLabelText('Status'));
    await clickText('Submit');
    await screen.findByText('Successfully updated');
    expect(JSON.parse(server.lastInput(columnSettingsApi.save)!.settings)).toMatchObject({
      show: ['cost', 'code', 'status'],
    });
  });

  test("a user's own columns come before everyone's, to which Reset all returns", async () => {
    const settings = JSON.stringify({
      fields: [],
      show: ['maker', 'code'],
      hide: ['status', 'is_fire_lift', 'cost'],
    });
    server.on(columnSettingsApi.list, {
      items: [{ user_id: 7, table_name: 'lifts', contract_id: null, settings }],
      defaults: [everyones],
    });
    server.on(columnSettingsApi.reset, {});
    await open();
    await waitFor(() => expect(headers()).toEqual(['Maker', 'Code', 'Inspected']));
    await openDialog('Column Setting');
    await clickText('Reset all');
    await clickText('Submit');
    await waitFor(() => expect(headers()).toEqual(['Cost', 'Code']));
    await waitFor(() => expect(server.inputs(columnSettingsApi.reset)).toHaveLength(1));
  });

  test('an administrator saves the columns for everyone, with their labels', async () => {
    server.on(defaultColumnsApi.save, {});
    await open({ permissions: ['web_column_setting:update'] });
    const dialog = await openDialog('Column Setting');
    await user.click(within(dialog).getByLabelText('Status'));
    await clickText('Save as default for everyone');
    await screen.findByText('Everyone without columns of their own now gets these');
    const { table_name, settings, labels } = server.lastInput(defaultColumnsApi.save)!;
    expect(table_name).toBe('lifts');
    expect(JSON.parse(settings)).toMatchObject({ hide: ['status', 'maker'] });
    expect(labels).toContainEqual({ key: 'is_fire_lift', label: 'Fire lift' });
  });

  test('a custom export sends the chosen columns with the filter and sort, and no page', async () => {
    server.on(liftsApi.export, fileNamed('lifts.csv'));
    await open({ at: `${listAddress('/lifts', onlyL1)}&sort=cost:desc&page=2` });
    const dialog = await openDialog('Custom export');
    for (const label of ['Status', 'Maker', 'CSV']) await user.click(within(dialog).getByLabelText(label));
    await press('Export 250 lifts', dialog);
    await waitFor(() => expect(savedFiles).toEqual(['lifts.csv']));
    expect(server.inputs(liftsApi.export)).toEqual([
      {
        filter: onlyL1,
        sortColumn: 'cost',
        sortDirection: 'desc',
        format: 'csv',
        columns: ['code', 'is_fire_lift', 'cost', 'inspected_at', 'custom_fields.colour', 'maker'],
      },
    ]);
  });
});
