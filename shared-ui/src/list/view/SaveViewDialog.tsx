import { type NamedView, namedViewsApi } from '@precinct/shared-api/platform';
import { useProfile } from '@precinct/shared-auth';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { fieldsOf } from '../../forms/Field';
import { FormDialog } from '../../forms/FormDialog';
import { messages } from '../../messages';

const Field = fieldsOf(namedViewsApi.save);

interface SaveViewDialogProps {
  view: { table_name: string; query: string; settings: string | undefined };
  /** The user's own views of this list. */
  own: NamedView[];
  /** The one to update. Left out, it starts without a name, and private. */
  updated?: NamedView;
  onSaved: (id: number) => void;
  onClose: () => void;
}

export function SaveViewDialog({ view, own, updated, onSaved, onClose }: SaveViewDialogProps): ReactElement {
  const [form] = Form.useForm();
  const mayShare = useProfile().kind !== 'tenant';
  const typed = Form.useWatch<string | undefined>('name', form)?.trim().toLowerCase();
  const replaced = own.find(({ name }) => name.toLowerCase() === typed);
  return (
    <FormDialog
      title="Save this view"
      width={440}
      form={form}
      endpoint={namedViewsApi.save}
      initial={{ ...view, ...(updated && { name: updated.name, is_shared: updated.is_shared }) }}
      submitLabel={replaced ? `Replace "${replaced.name}"` : 'Save'}
      success={replaced ? messages.updated : messages.added}
      onSaved={({ id }) => onSaved(id)}
      onClose={onClose}
    >
      <Field name="name" label="Name" required hint="It keeps the filters, the order and the columns." />
      {mayShare && (
        <Field
          name="is_shared"
          label="Share it with my company"
          checkbox
          hint="Each colleague sees only the rows that their own duties allow."
        />
      )}
    </FormDialog>
  );
}
