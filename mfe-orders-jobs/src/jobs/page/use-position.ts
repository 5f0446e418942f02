import { useEffect, useState } from 'react';

type Position = { latitude: number; longitude: number } | 'finding' | 'unknown';

/** Where the browser is. It goes on watching, so that someone who was too far away can walk closer and try again. */
export function usePosition(isWanted: boolean): Position {
  const [position, setPosition] = useState<Position>('geolocation' in navigator ? 'finding' : 'unknown');
  useEffect(() => {
    if (!isWanted || !('geolocation' in navigator)) return;
    const watch = navigator.geolocation.watchPosition(
      ({ coords: { latitude, longitude } }) => setPosition({ latitude, longitude }),
      () => setPosition((last) => (last === 'finding' ? 'unknown' : last)),
      { enableHighAccuracy: true, timeout: 15_000, maximumAge: 30_000 },
    );
    return () => navigator.geolocation.clearWatch(watch);
  }, [isWanted]);
  return position;
}
