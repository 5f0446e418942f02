import { rateMessages, ratesApi } from '@precinct/shared-api/contracts';
import { ApiForm } from '@precinct/shared-ui';
import { fillIn, press, renderSignedIn, user } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { RateTabs } from './RateTabs';

function open(initial: object) {
  renderSignedIn(
    <ApiForm endpoint={ratesApi.create} initial={initial}>
      <RateTabs contract_id={1} />
    </ApiForm>,
    { permissions: ['sor:create'] },
  );
}

test('a refused save opens the first tab with an error, and typing does not leave it', async () => {
  open({});
  await user.click(await screen.findByRole('tab', { name: 'Job rules' }));
  await press('Save');
  await screen.findByRole('tab', { name: /Basic info.*has errors/, selected: true });
  expect(await screen.findAllByText(rateMessages.incomplete)).toHaveLength(4);

  await user.click(screen.getByRole('tab', { name: /Pricing.*has errors/ }));
  await fillIn('Unit price', '12');
  expect(screen.getByRole('tab', { name: /Pricing/, selected: true })).toBeVisible();

  await press('Save');
  await screen.findByRole('tab', { name: /Basic info/, selected: true });
});
