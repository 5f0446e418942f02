import { type ReactElement, useCallback } from 'react';

export function Picture({ photo, name }: { photo: File; name: string }): ReactElement {
  const show = useCallback(
    (image: HTMLImageElement): (() => void) => {
      const url = URL.createObjectURL(photo);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [photo],
  );
  return <img ref={show} alt={name} />;
}
