import { type JobPin, jobsApi } from '@precinct/shared-api/jobs';
import { formatCount } from '@precinct/shared-ui';
import { divIcon, latLngBounds, type Map as LeafletMap, type Marker, marker } from 'leaflet';
import { describePin } from './describe-pin';
import { textElement } from './text-element';

const { noun } = jobsApi.list;

export const positionOf = ({ latitude, longitude }: JobPin): [number, number] => [latitude, longitude];

function popupOf(pins: JobPin[], hrefOf: (pin: JobPin) => string): HTMLElement {
  const popup = document.createElement('div');
  for (const pin of pins) {
    const link = textElement('a', `${pin.name}: ${formatCount(pin.total, noun)}`);
    link.href = hrefOf(pin);
    const place = document.createElement('p');
    place.append(link, textElement('br', ''), describePin(pin));
    popup.append(place);
  }
  return popup;
}

/** One circle for places that lie together. It zooms in on them while that can part them, and then lists them. */
export function pinMarker(
  map: LeafletMap,
  pins: [JobPin, ...JobPin[]],
  hrefOf: (pin: JobPin) => string,
): Marker {
  const total = pins.reduce((sum, pin) => sum + pin.total, 0);
  const size = 20 + 4 * String(total).length;
  const icon = divIcon({
    html: textElement('span', String(total)),
    className: pins.some(({ by_status }) => by_status.Expired) ? 'job-pin has-expired' : 'job-pin',
    iconSize: [size, size],
  });
  const title = `${pins.length > 1 ? `${pins.length} places` : pins[0].name}: ${formatCount(total, noun)}`;
  // The keyboard has the list beside the map.
  const circle = marker(positionOf(pins[0]), { icon, title, keyboard: false });
  const bounds = latLngBounds(pins.map(positionOf));
  const canPart = !bounds.getNorthEast().equals(bounds.getSouthWest()) && map.getZoom() < map.getMaxZoom();
  if (!canPart) return circle.bindPopup(() => popupOf(pins, hrefOf), { maxHeight: 260 });
  return circle.on('click', () => map.fitBounds(bounds, { padding: [40, 40] }));
}
