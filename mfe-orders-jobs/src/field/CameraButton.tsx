import { Icon, type IconName, toast } from '@precinct/shared-ui';
import { type ChangeEvent, type ReactElement, useState } from 'react';

interface CameraButtonProps {
  label: string;
  /** Where several such buttons stand on one page. */
  name?: string;
  icon?: IconName;
  /** Without it a phone opens its camera, and not its gallery. */
  allowsGallery?: boolean;
  onPhoto: (photo: File) => Promise<unknown>;
}

export function CameraButton({
  label,
  name = label,
  icon = 'camera',
  allowsGallery,
  onPhoto,
}: CameraButtonProps): ReactElement {
  const [isBusy, setBusy] = useState(false);

  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    const [photo] = target.files ?? [];
    target.value = '';
    if (!photo) return;
    setBusy(true);
    void onPhoto(photo)
      .catch(() => toast.danger(`${photo.name} is not a picture that this device can read`))
      .finally(() => setBusy(false));
  }

  return (
    <label className="field-camera">
      <Icon name={icon} /> {isBusy ? 'One moment…' : label}
      <input
        className="visually-hidden"
        type="file"
        accept="image/*"
        aria-label={name}
        capture={allowsGallery ? undefined : 'environment'}
        onChange={take}
      />
    </label>
  );
}
