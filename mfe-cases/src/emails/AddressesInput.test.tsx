import { fireEvent, render, screen } from '@testing-library/react';
import { AddressesInput } from './AddressesInput';

test.each([
  ['Tan, Bob <bob@example.com>; "Cy Lim" <cy@example.com>; ', ['bob@example.com', 'cy@example.com']],
  ['Ann <ann@example.com>, bob@example.com ', ['bob@example.com']],
  ['bob example.com ', ['bob', 'example.com']],
])('a pasted %j adds %j', (value, added) => {
  const onChange = jest.fn();
  render(<AddressesInput value={['ann@example.com']} onChange={onChange} />);
  fireEvent.change(screen.getByRole('combobox'), { target: { value } });
  expect(onChange).toHaveBeenLastCalledWith(['ann@example.com', ...added]);
});
