import { type JobPin, jobsApi } from '@precinct/shared-api/jobs';
import { formatCount } from '@precinct/shared-ui';
import { divIcon, type Marker, marker } from 'leaflet';
import { describePin } from './describe-pin';
import { textElement } from './text-element';

export function pinMarker(pin: JobPin, href: string): Marker {
  const count = formatCount(pin.total, jobsApi.list.noun);
  const link = textElement('a', `Open ${count}`);
  link.href = href;
  const popup = document.createElement('div');
  popup.append(textElement('strong', pin.name), textElement('div', describePin(pin)), link);

  const size = 22 + 4 * String(pin.total).length;
  const icon = divIcon({
    html: textElement('span', String(pin.total)),
    className: pin.by_status.Expired ? 'job-pin has-expired' : 'job-pin',
    iconSize: [size, size],
  });
  // The keyboard has the list beside the map, where no place is hidden behind another.
  return marker([pin.latitude, pin.longitude], {
    icon,
    title: `${pin.name}: ${count}`,
    keyboard: false,
    riseOnHover: true,
  }).bindPopup(popup);
}
