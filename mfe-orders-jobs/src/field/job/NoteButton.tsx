import { limits } from '@precinct/shared-api';
import type { FieldJob } from '@precinct/shared-api/jobs';
import { DialogButton, toast } from '@precinct/shared-ui';
import { Checkbox, Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { CameraButton } from '../CameraButton';
import { shrunk } from '../pictures';
import { useRecorder } from '../sync/use-field-device';
import { FieldDialog } from './FieldDialog';
import { TakenPhotos } from './TakenPhotos';
import { allowsGallery } from './readiness';

function NoteDialog({ job, onClose }: { job: FieldJob; onClose: () => void }): ReactElement {
  const record = useRecorder(job.id);
  const [text, setText] = useState('');
  const [preset_actions, setPresets] = useState<string[]>([]);
  const [photos, setPhotos] = useState<File[]>([]);
  const description = text.trim() || null;
  const isFilled = description !== null || preset_actions.length + photos.length > 0;

  async function save(): Promise<boolean> {
    if (!isFilled) toast.warning('Write something, or add a photo');
    return isFilled && record({ kind: 'note', description, preset_actions }, photos);
  }

  async function add(photo: File): Promise<void> {
    const small = await shrunk(photo);
    setPhotos((all) => [...all, small]);
  }

  return (
    <FieldDialog title="Action taken" okText="Save" isFilled={isFilled} onSave={save} onClose={onClose}>
      {job.preset_actions.length > 0 && (
        <Checkbox.Group options={job.preset_actions} value={preset_actions} onChange={setPresets} />
      )}
      <label>
        What was done
        <Input.TextArea
          rows={3}
          maxLength={3000}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      {photos.length < limits.filesPerUpload && (
        <CameraButton label="Add photo" allowsGallery={allowsGallery(job)} onPhoto={add} />
      )}
      <TakenPhotos photos={photos} onChange={setPhotos} />
    </FieldDialog>
  );
}

export function NoteButton({ job }: { job: FieldJob }): ReactElement {
  return (
    <DialogButton label="Add a note or photos" icon="add">
      {(close) => <NoteDialog job={job} onClose={close} />}
    </DialogButton>
  );
}
