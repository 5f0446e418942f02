import type { JobPin } from '@precinct/shared-api/jobs';
import { screen } from '@testing-library/react';
import { map } from 'leaflet';
import { groupPins } from './group-pins';
import { pinMarker } from './pin-marker';

test("a popup shows a place's name as text", () => {
  const pin: JobPin = {
    property_id: 4,
    name: '<b>Blk 1</b>',
    contract_name: '<i>Bedok</i>',
    latitude: 1,
    longitude: 103,
    total: 2,
    by_status: { Due: 2 },
  };
  const ground = map(document.body.appendChild(document.createElement('div')), { center: [1, 103], zoom: 9 });
  pinMarker(ground, [pin], () => '#/jobs')
    .addTo(ground)
    .openPopup();
  expect(screen.getByRole('link', { name: '<b>Blk 1</b>: 2 jobs' }).parentElement?.textContent).toContain(
    '<i>Bedok</i>',
  );
});

test('pins that would cover each other are drawn as one', () => {
  expect(groupPins([0, 100, 20], (x) => ({ x, y: 0 }))).toEqual([[0, 20], [100]]);
});
