import { attachmentsApi, type FileLink, type Remark } from '@precinct/shared-api/platform';
import { DialogButton, fieldsOf, FormDialog, messages, Photos, Section } from '@precinct/shared-ui';
import { Checkbox } from 'antd';
import type { ReactElement } from 'react';
import './lmu.css';

const Field = fieldsOf(attachmentsApi.delete);

interface LiftPhotosProps {
  ownerType: 'lmu_requests' | 'defect_reports';
  record: { id: number; photos: FileLink[] };
  canChange: boolean;
}

export const asPhotos = (files: FileLink[]): Remark['photos'] =>
  files.map((file) => ({ ...file, title: file.file_name }));

/** Photos are added by editing their record, and removed here. */
export function LiftPhotos({ ownerType, record: { id, photos }, canChange }: LiftPhotosProps): ReactElement {
  const remove = (
    <DialogButton label="Remove photos">
      {(close) => (
        <FormDialog
          title="Remove photos"
          endpoint={attachmentsApi.delete}
          initial={{ attachable_type: ownerType, attachable_id: id }}
          submitLabel="Remove"
          danger
          success={messages.attachment.deleted}
          onClose={close}
        >
          <Field name="ids" label="Photos to remove" required={messages.noSelection}>
            <Checkbox.Group options={photos.map((photo) => ({ value: photo.id, label: photo.file_name }))} />
          </Field>
        </FormDialog>
      )}
    </DialogButton>
  );
  return (
    <Section title="Photos" actions={canChange && photos.length > 0 && remove}>
      <div className="lift-photos">
        <Photos photos={asPhotos(photos)} />
      </div>
      {photos.length === 0 && <p className="soft">No photos. {canChange && 'Choose Edit to add some.'}</p>}
    </Section>
  );
}
