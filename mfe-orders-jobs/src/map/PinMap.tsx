import 'leaflet/dist/leaflet.css';
import type { JobPin } from '@precinct/shared-api/jobs';
import { control, featureGroup, map as createMap, type Map as LeafletMap, tileLayer } from 'leaflet';
import { type ReactElement, useEffect, useRef } from 'react';
import { useHref } from 'react-router-dom';
import { groupPins } from './group-pins';
import { pinMarker, positionOf } from './pin-marker';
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
    map.current?.fitBounds(pins.map(positionOf), { padding: [40, 40], maxZoom: 18, animate: false });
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
    const shown = map.current;
    if (!shown) return;
    const layer = featureGroup().addTo(shown);
    const draw = (): void => {
      layer.clearLayers();
      for (const group of groupPins(pins, (pin) => shown.project(positionOf(pin))))
        layer.addLayer(pinMarker(shown, group, (pin) => root + addressOf(pin)));
    };
    draw();
    shown.on('zoomend', draw);
    return () => {
      shown.off('zoomend', draw);
      layer.remove();
    };
  }, [pins, root, addressOf]);

  return <div ref={ground} className="job-map-canvas" role="group" aria-label="Map of the places" />;
}
