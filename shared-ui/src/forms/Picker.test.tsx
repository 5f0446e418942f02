import { fireEvent, screen } from '@testing-library/react';
import { renderSignedIn, server, user } from '../testing';
import { liftsApi } from '../testing/lifts';
import { Picker } from './Picker';

const option = (id: number) => ({ id, name: `Lift ${id}`, detail: `Block ${id}` });
const box = () => screen.getByRole('combobox', { name: 'Lift' });
const offered = () => screen.queryAllByRole('option').map(({ textContent }) => textContent);

function open(props = {}) {
  renderSignedIn(<Picker aria-label="Lift" lookup={liftsApi.lookup} params={{}} {...props} />);
}

test('it searches on the server, and gives the id and the row that was picked', async () => {
  const [onChange, onPick] = [jest.fn(), jest.fn()];
  server.on(liftsApi.lookup, ({ search }) => ({ items: [option(search ? 42 : 1)], total: 1 }));
  open({ onChange, onPick });
  await user.click(box());
  await screen.findByRole('option', { name: /Lift 1/ });
  await user.paste('042');
  expect(offered()).not.toContain('Lift 1 Block 1');
  await user.click(await screen.findByRole('option', { name: /Lift 42/ }));
  expect(server.inputs(liftsApi.lookup)).toContainEqual({ search: '042', page: 1 });
  expect([onChange.mock.calls, onPick.mock.calls]).toEqual([[[42]], [[option(42)]]]);
});

test('scrolling to the end adds the next page', async () => {
  server.on(liftsApi.lookup, ({ page }) => ({ items: [option(page!)], total: 2 }));
  open();
  await user.click(box());
  await screen.findByRole('option', { name: /Lift 1/ });
  fireEvent.scroll(document.querySelector('[class*=list-holder]')!);
  await screen.findByRole('option', { name: /Lift 2/ });
  expect(offered()).toEqual(['Lift 1 Block 1', 'Lift 2 Block 2']);
});

test('the value that it starts with is shown by name', async () => {
  server.on(liftsApi.lookup, { items: [option(9)], total: 1 });
  open({ value: 9 });
  await screen.findByText('Lift 9');
  expect(server.inputs(liftsApi.lookup)).toEqual([{ id: 9 }]);
});

test('it is disabled while it depends on a choice that has not been made', () => {
  open({ params: null });
  expect(box()).toBeDisabled();
});
