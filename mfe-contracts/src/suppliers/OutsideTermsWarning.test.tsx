import { render, screen } from '@testing-library/react';
import { OutsideTermsWarning } from './OutsideTermsWarning';

test.each([
  [false, 1],
  [true, 0],
])("when overlapping the client's terms is %s, there are %i warnings", (overlaps_client_terms, count) => {
  render(<OutsideTermsWarning contract={{ contract_name: 'Quayside', overlaps_client_terms }} />);
  expect(screen.queryAllByText(/wholly outside those of the client contract, Quayside/)).toHaveLength(count);
});
