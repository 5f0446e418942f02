import 'leaflet/dist/leaflet.css';
import type { JobPin } from '@precinct/shared-api/jobs';
import { control, featureGroup, map as createMap, type Map as LeafletMap, tileLayer } from 'leaflet';
import { type ReactElement, useEffect, useRef } from 'react';
import { useHref } from 'react-router-dom';
import { pinMarker } from './pin-marker';
import { textElement } from './text-element';

interface PinMapProps {
  pins: JobPin[];
  tiles: { url: string; attribution: string } | null;
  addressOf: (pin: JobPin) => string;
}

export default function PinMap({ pins, tiles, addressOf }: PinMapProps): ReactElement {
  const ground = useRef<HTMLDivElement>(null);
  const map = useRef<LeafletMap>(null);
  const root = useHref('/').replace(/\/$/, '');

  useEffect(() => {
    if (!ground.current) return;
    // A zoom that is still animating fails when its map is removed.
    const created = createMap(ground.current, { center: [0, 0], zoom: 2, maxZoom: 19, zoomAnimation: false });
    created.attributionControl.setPrefix(false);
    control.scale({ imperial: false }).addTo(created);
    const resizes = new ResizeObserver(() => created.invalidateSize());
    resizes.observe(ground.current);
    map.current = created;
    return () => {
      resizes.disconnect();
      created.remove();
    };
  }, []);

  useEffect(() => {
    if (pins.length === 0) return;
    const points = pins.map(({ latitude, longitude }): [number, number] => [latitude, longitude]);
    map.current?.fitBounds(points, { padding: [40, 40], maxZoom: 18, animate: false });
  }, [pins]);

  useEffect(() => {
    if (!map.current || !tiles) return;
    const attribution = textElement('span', tiles.attribution).innerHTML;
    const layer = tileLayer(tiles.url, { attribution, maxZoom: 19, referrerPolicy: 'strict-origin' }).addTo(
      map.current,
    );
    return () => void layer.remove();
  }, [tiles]);

  useEffect(() => {
    if (!map.current) return;
    const layer = featureGroup(pins.map((pin) => pinMarker(pin, root + addressOf(pin)))).addTo(map.current);
    return () => void layer.remove();
  }, [pins, root, addressOf]);

  return <div ref={ground} className="job-map-canvas" role="group" aria-label="Map of the places" />;
}
