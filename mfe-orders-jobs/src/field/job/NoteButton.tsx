import { limits } from '@precinct/shared-api';
import type { FieldJob } from '@precinct/shared-api/jobs';
import { DialogButton, toast } from '@precinct/shared-ui';
import { Checkbox, Input, Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { CameraButton } from '../CameraButton';
import { shrunk } from '../pictures';
import { useRecorder } from '../sync/use-field-device';
import { allowsGallery } from './readiness';
import { TakenPhotos } from './TakenPhotos';

function NoteDialog({ job, onClose }: { job: FieldJob; onClose: () => void }): ReactElement {
  const record = useRecorder(job.id);
  const [text, setText] = useState('');
  const [preset_actions, setPresets] = useState<string[]>([]);
  const [photos, setPhotos] = useState<File[]>([]);

  async function save(): Promise<void> {
    const description = text.trim() || null;
    if (!description && preset_actions.length + photos.length === 0)
      return toast.warning('Write something, or add a photo');
    if (await record({ kind: 'note', description, preset_actions }, photos)) onClose();
  }

  async function add(photo: File): Promise<void> {
    const small = await shrunk(photo);
    setPhotos((all) => [...all, small]);
  }

  return (
    <Modal
      open
      className="field-dialog"
      title="Action taken"
      style={{ top: 16 }}
      mask={{ closable: false }}
      okText="Save"
      onOk={() => void save()}
      onCancel={onClose}
    >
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
    </Modal>
  );
}

export function NoteButton({ job }: { job: FieldJob }): ReactElement {
  return (
    <DialogButton label="Add a note or photos" icon="add">
      {(close) => <NoteDialog job={job} onClose={close} />}
    </DialogButton>
  );
}
