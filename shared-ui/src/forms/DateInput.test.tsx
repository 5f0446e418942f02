import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { DateInput } from './DateInput';

function Holder() {
  const [value, setValue] = useState<string | null>('2026-12-25');
  return (
    <>
      <DateInput aria-label="Date" value={value} onChange={setValue} />
      <output>{value}</output>
    </>
  );
}

test.each([
  ['20/12/26', '2026-12-20', '20-Dec-2026'],
  ['5.01.2026', '2026-01-05', '05-Jan-2026'],
  ['3 december 2026', '2026-12-03', '03-Dec-2026'],
  ['31/02/2028', '31/02/2028', '31/02/2028'],
])('typing %s gives %s, never the date that was there', async (typed, value, shown) => {
  render(<Holder />);
  const input = screen.getByRole('textbox', { name: 'Date' });
  await userEvent.clear(input);
  await userEvent.paste(typed);
  expect(screen.getByRole('status')).toHaveTextContent(value);
  await userEvent.tab();
  expect(input).toHaveValue(shown);
});
