import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Picture } from './Picture';

/** Photos that are not saved yet, so that a blurred one can be taken again. */
export function TakenPhotos({
  photos,
  onChange,
}: {
  photos: File[];
  onChange: (photos: File[]) => void;
}): ReactNode {
  if (photos.length === 0) return null;
  return (
    <ul className="field-photos" aria-label="Photos">
      {photos.map((photo, at) => (
        <li key={at}>
          <Picture photo={photo} name={`Photo ${at + 1}`} />
          <Button
            size="middle"
            aria-label={`Remove photo ${at + 1}`}
            onClick={() => onChange(photos.toSpliced(at, 1))}
          >
            Remove
          </Button>
        </li>
      ))}
    </ul>
  );
}
