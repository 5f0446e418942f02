import { operatingHoursApi } from '@precinct/shared-api/contracts';
import { ApiForm } from '@precinct/shared-ui';
import { fillIn, press, renderSignedIn, server } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { Form } from 'antd';
import { WeekInput } from './WeekInput';

test('a split Monday is tidied and copied to the weekdays, and Saturday is left alone', async () => {
  const saturday = { weekday: 6, opens: '09:00', closes: '13:00' };
  const periods = [{ weekday: 1, opens: '08:00', closes: '12:00' }, saturday];
  server.on(operatingHoursApi.create, {});
  renderSignedIn(
    <ApiForm endpoint={operatingHoursApi.create} initial={{ name: 'Office', periods }} success="Saved">
      <Form.Item name="periods">
        <WeekInput />
      </Form.Item>
    </ApiForm>,
  );
  await press('Add a period to Monday');
  await fillIn('Monday, period 2, opens', '13');
  await fillIn('Monday, period 2, closes', '1730');
  await press('Copy Monday to the other weekdays');
  await press('Save');
  await screen.findByText('Saved');

  const weekdays = [1, 2, 3, 4, 5].flatMap((weekday) => [
    { weekday, opens: '08:00', closes: '12:00' },
    { weekday, opens: '13:00', closes: '17:30' },
  ]);
  expect(server.inputs(operatingHoursApi.create)).toMatchObject([{ periods: [...weekdays, saturday] }]);
});
