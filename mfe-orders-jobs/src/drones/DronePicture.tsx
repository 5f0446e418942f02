import type { mediaSizes } from '@precinct/shared-api/drones';
import { type DroneDocument, droneInspectionsApi } from '@precinct/shared-api/drones';
import { fetchFile } from '@precinct/shared-auth';
import { Spin } from 'antd';
import { type ReactElement, useEffect, useState } from 'react';

interface DronePictureProps {
  inspectionId: number;
  picture: DroneDocument;
  size: (typeof mediaSizes)[number];
}

/** A picture needs the user's token, so it is fetched and not linked. Give each its own key. */
export function DronePicture({
  inspectionId,
  picture: { name, media },
  size,
}: DronePictureProps): ReactElement {
  const [source, setSource] = useState<string | Error>();

  useEffect(() => {
    const address = fetchFile(droneInspectionsApi.media, { id: inspectionId, media, size }).then(
      ({ blob }) => URL.createObjectURL(blob),
      (error: Error) => error,
    );
    void address.then(setSource);
    return () => void address.then((made) => typeof made === 'string' && URL.revokeObjectURL(made));
  }, [inspectionId, media, size]);

  if (source === undefined) return <Spin aria-label={`Loading ${name}`} />;
  return typeof source === 'string' ? (
    <img src={source} alt={name} />
  ) : (
    <span className="soft">{name} could not be loaded</span>
  );
}
