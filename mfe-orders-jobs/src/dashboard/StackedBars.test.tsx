import { type ChartBar, equals } from '@precinct/shared-api';
import { StackedBars } from '@precinct/shared-ui';
import { renderSignedIn } from '@precinct/shared-ui/testing';
import { screen } from '@testing-library/react';
import { onTimeShare } from './on-time-share';

const bar = (values: Record<string, string>): ChartBar => ({
  label: 'May',
  figures: Object.entries(values).map(([label, value]) => ({
    label,
    value,
    filter: { kind: equals(label) },
  })),
});

function draw(values: Record<string, string>): void {
  renderSignedIn(
    <StackedBars
      money
      bars={[bar(values)]}
      by="Month"
      tones={{}}
      link={({ kind }) => `/list/${String(kind?.value)}`}
      empty="Nothing yet"
    />,
  );
}

test('each part that is not zero is one link, and the bar has their total', async () => {
  draw({ Preventive: '1200.10', Corrective: '0.00', Reactive: '0.20' });
  const link = await screen.findByRole('link', { name: 'May, Preventive: $1,200.10' });
  expect(link.getAttribute('href')).toContain('/list/Preventive');
  expect(screen.getAllByRole('link')).toHaveLength(2);
  screen.getByRole('cell', { name: '$1,200.30' });
});

test('a chart of zeros says so instead', async () => {
  draw({ Preventive: '0.00' });
  await screen.findByText('Nothing yet');
  expect(screen.queryByRole('table')).toBeNull();
});

test('the on-time share counts missed jobs, and not those still to do', () => {
  expect(onTimeShare([bar({ 'On time': '6', Late: '1', Expired: '1', 'To do': '50' })])).toBe(75);
  expect(onTimeShare([bar({ 'On time': '0', 'To do': '50' })])).toBeNull();
});
