import { render, screen } from '@testing-library/react';
import { useState } from 'react';
import { user } from '../testing';
import { MomentInput } from './MomentInput';

function Moment() {
  const [value, setValue] = useState<string | null>('2026-03-31T16:30:45.000Z');
  return (
    <>
      <MomentInput aria-label="Date" timeZone="Asia/Singapore" value={value} onChange={setValue} />
      <output>{value}</output>
    </>
  );
}

test("an instant is shown on the zone's clock, and kept until it is changed", async () => {
  render(<Moment />);
  const time = screen.getByRole('textbox', { name: 'Time' });
  expect(screen.getByRole('textbox', { name: 'Date' })).toHaveValue('01-Apr-2026');
  expect(time).toHaveValue('00:30');
  await user.click(time);
  await user.tab();
  expect(screen.getByRole('status')).toHaveTextContent('2026-03-31T16:30:45.000Z');

  await user.clear(time);
  await user.type(time, '830');
  await user.tab();
  expect(screen.getByRole('status')).toHaveTextContent('2026-04-01T08:30');
});
