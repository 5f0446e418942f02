import { type Attachment, type AttachmentOwnerKey, attachmentsApi } from '@precinct/shared-api/platform';
import { Form } from 'antd';
import type { ComponentProps, ReactElement } from 'react';
import { fieldsOf } from '../forms/Field';
import { FileInput } from '../forms/FileInput';
import { FormDialog } from '../forms/FormDialog';
import { ChoiceInput } from '../forms/inputs';
import { messages } from '../messages';

const AddField = fieldsOf(attachmentsApi.add);
const EditField = fieldsOf(attachmentsApi.update);

interface DialogProps {
  types?: readonly string[];
  cameraType?: string;
  onClose: () => void;
}

function DetailFields({ types }: Pick<DialogProps, 'types'>): ReactElement {
  return (
    <>
      {types && (
        <AddField name="attachment_type" label="Attachment type" required={messages.attachment.noType}>
          <ChoiceInput choices={types} />
        </AddField>
      )}
      <AddField name="file_title" label="File title" hint="Left blank, it is the file's name." />
    </>
  );
}

function TypedFileInput({
  cameraType,
  ...input
}: ComponentProps<typeof FileInput> & Pick<DialogProps, 'cameraType'>): ReactElement {
  const type = Form.useWatch<string | undefined>('attachment_type');
  return <FileInput {...input} cameraOnly={cameraType !== undefined && type === cameraType} />;
}

export function AddAttachmentDialog({
  owner,
  types,
  cameraType,
  onClose,
}: DialogProps & { owner: AttachmentOwnerKey }): ReactElement {
  return (
    <FormDialog
      title="Add attachment"
      endpoint={attachmentsApi.add}
      initial={{ type: owner.attachable_type, id: owner.attachable_id }}
      submitLabel="SUBMIT"
      success={messages.added}
      onClose={onClose}
    >
      <DetailFields types={types} />
      <AddField name="attachments" label="File" required={messages.attachment.noFile}>
        <TypedFileInput multiple cameraType={cameraType} />
      </AddField>
    </FormDialog>
  );
}

function OneFileInput({
  value,
  onChange,
  ...input
}: {
  id?: string;
  cameraType?: string;
  value?: File;
  onChange?: (file?: File) => void;
}): ReactElement {
  return <TypedFileInput {...input} value={value && [value]} onChange={([file]) => onChange?.(file)} />;
}

export function EditAttachmentDialog({
  attachment,
  types,
  cameraType,
  onClose,
}: DialogProps & { attachment: Attachment }): ReactElement {
  const { id, attachment_type, image_file_title, image_file_name } = attachment;
  return (
    <FormDialog
      title="Edit attachment"
      endpoint={attachmentsApi.update}
      initial={{ id, attachment_type, file_title: image_file_title }}
      submitLabel="SUBMIT"
      success={messages.updated}
      onClose={onClose}
    >
      <DetailFields types={types} />
      <EditField name="photo" label="New file" hint={`Without one, ${image_file_name} is kept.`}>
        <OneFileInput cameraType={cameraType} />
      </EditField>
    </FormDialog>
  );
}
