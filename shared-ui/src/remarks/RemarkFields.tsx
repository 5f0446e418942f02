import type { Remark } from '@precinct/shared-api/platform';
import { Checkbox, Input } from 'antd';
import type { ReactElement } from 'react';
import { Field } from '../forms/Field';
import { FileInput } from '../forms/FileInput';

interface RemarkFieldsProps {
  label?: string;
  required?: boolean;
  /** The photos that the remark has already, which can be ticked for removal. */
  photos?: Remark['photos'];
  /** A phone then opens its camera, and not its gallery. */
  cameraOnly?: boolean;
}

/** The form's `initial` values for changing a remark. Without one they are empty. */
export function remarkValues(remark?: Remark): { remark_id?: number; description?: string } {
  return { remark_id: remark?.id, description: remark?.description };
}

/** The words and photos of any endpoint whose input extends `remarkInput`. */
export function RemarkFields({
  label = 'Remark',
  required,
  photos = [],
  cameraOnly,
}: RemarkFieldsProps): ReactElement {
  return (
    <>
      <Field name="description" label={label} required={required}>
        <Input.TextArea autoSize={{ minRows: 3, maxRows: 12 }} />
      </Field>
      {photos.length > 0 && (
        <Field name="attachment_del_ids" label="Photos to remove">
          <Checkbox.Group options={photos.map(({ id, title }) => ({ value: id, label: title }))} />
        </Field>
      )}
      <Field name="photos" label="Photos">
        <FileInput multiple cameraOnly={cameraOnly} />
      </Field>
    </>
  );
}
