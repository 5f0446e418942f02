import { act, screen, waitFor } from '@testing-library/react';
import { fillIn, press, refusal, renderSignedIn, server } from '../testing';
import { liftsApi } from '../testing/lifts';
import { ApiForm } from './ApiForm';
import { fieldsOf } from './Field';
import { FormDialog } from './FormDialog';

const Field = fieldsOf(liftsApi.save);
const fields = (
  <>
    <Field name="code" label="Code" required />
    <Field name="maker" label="Maker" />
  </>
);

const open = () =>
  renderSignedIn(
    <ApiForm endpoint={liftsApi.save} initial={{ id: 4, code: 'L4' }} success="Saved">
      {fields}
    </ApiForm>,
  );

const closingTheTabIsQuestioned = () =>
  !window.dispatchEvent(new Event('beforeunload', { cancelable: true }));

test('a blank required field stops the call', async () => {
  open();
  await fillIn('Code', '  ');
  await press('Save');
  await waitFor(() => expect(screen.getByLabelText('Code')).toHaveAccessibleDescription('Required'));
  expect(server.inputs(liftsApi.save)).toEqual([]);
});

test("the server's error stands beside its field until that is corrected", async () => {
  server.on(liftsApi.save, refusal(422, 'Check the form', { maker: 'No such maker' }), { id: 4 });
  open();
  await fillIn('Maker', 'Otiss');
  await press('Save');
  await waitFor(() => expect(screen.getByLabelText('Maker')).toHaveAccessibleDescription('No such maker'));
  expect(screen.getByLabelText('Code')).toBeValid();

  await fillIn('Maker', 'Otis');
  await waitFor(() => expect(screen.getByLabelText('Maker')).toBeValid());
  await press(/Save/);
  await screen.findByText('Saved');
  expect(server.lastInput(liftsApi.save)).toEqual({ id: 4, code: 'L4', maker: 'Otis' });
  expect(closingTheTabIsQuestioned()).toBe(false);
});

test('a refusal names a field by its label', async () => {
  server.on(
    liftsApi.save,
    refusal(422, 'Maker: Must be text. Id: Required', { maker: 'Must be text', id: 'Required' }),
  );
  renderSignedIn(
    <ApiForm endpoint={liftsApi.save}>
      <Field name="maker" label="Built by" />
    </ApiForm>,
  );
  await press('Save');
  expect(await screen.findByText('Built by: Must be text. Id: Required')).toBeInTheDocument();
});

test('an error with no field to stand beside stays in the form', async () => {
  server.on(liftsApi.save, refusal(409, 'Someone else has changed it', { version: 'Stale' }));
  open();
  await press('Save');
  await waitFor(() =>
    expect(screen.getByLabelText('Code').closest('form')).toHaveTextContent('Someone else has changed it'),
  );
});

test('leaving with unsaved work asks first', async () => {
  const { router } = open();
  expect(closingTheTabIsQuestioned()).toBe(false);
  await fillIn('Maker', 'Otis');
  expect(closingTheTabIsQuestioned()).toBe(true);

  await act(() => router.navigate('/elsewhere'));
  await press('Keep editing');
  expect(screen.getByLabelText('Maker')).toHaveValue('Otis');

  await act(() => router.navigate('/elsewhere'));
  await press('Discard');
  expect(await screen.findByRole('heading', { name: 'Another page' })).toBeVisible();
});

test('cancelling a dialog asks only once something has been entered', async () => {
  const onClose = jest.fn();
  renderSignedIn(
    <FormDialog title="New lift" endpoint={liftsApi.save} onClose={onClose}>
      {fields}
    </FormDialog>,
  );
  await press('Cancel');
  expect(onClose).toHaveBeenCalledTimes(1);
  await fillIn('Code', 'L5');
  await press('Cancel');
  expect(onClose).toHaveBeenCalledTimes(1);
  await press('Discard');
  expect(onClose).toHaveBeenCalledTimes(2);
});
