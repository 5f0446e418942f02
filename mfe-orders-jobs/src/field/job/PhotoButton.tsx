import { type ReactElement, useState } from 'react';
import { CameraButton } from '../CameraButton';
import { shrunk } from '../pictures';
import { FieldDialog } from './FieldDialog';
import { Picture } from './Picture';

interface PhotoButtonProps {
  /** Of the checklist's entry. */
  label: string;
  allowsGallery: boolean;
  onKept: (photo: File) => Promise<boolean>;
}

/** Shows the photo before it is recorded, since the phone cannot take it back after that. */
export function PhotoButton({ label, allowsGallery, onKept }: PhotoButtonProps): ReactElement {
  const [photo, setPhoto] = useState<File>();
  return (
    <>
      <CameraButton
        label="Add photo"
        name={`Add photo: ${label}`}
        allowsGallery={allowsGallery}
        onPhoto={async (taken) => setPhoto(await shrunk(taken))}
      />
      {photo && (
        <FieldDialog
          title={label}
          okText="Use this photo"
          isFilled
          onSave={() => onKept(photo)}
          onClose={() => setPhoto(undefined)}
        >
          <div className="field-preview">
            <Picture photo={photo} name="The photo that was taken" />
          </div>
        </FieldDialog>
      )}
    </>
  );
}
