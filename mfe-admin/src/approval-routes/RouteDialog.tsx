import {
  type ApprovalLevelInput,
  type ApprovalRoute,
  approvalRoutesApi,
  type DocumentType,
  documentTypes,
} from '@precinct/shared-api/approvals';
import { ChoiceInput, FieldRow, fieldsOf, FormDialog, messages, Picker } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { changesLevels, draftsOf, type LevelDraft } from './level-drafts';
import { LevelFields } from './LevelFields';
import type { RouteOwner } from './route-owner';

const Field = fieldsOf(approvalRoutesApi.create);

interface RouteDialogProps {
  owner: RouteOwner;
  /** The one to change. */
  route?: ApprovalRoute;
  onClose: () => void;
}

export function RouteDialog({ owner, route, onClose }: RouteDialogProps): ReactElement {
  const [form] = Form.useForm();
  const document_type = Form.useWatch<DocumentType | undefined>('document_type', form);
  const levels = Form.useWatch<LevelDraft[] | undefined>('levels', { form, preserve: true });
  const isNewVersion = route?.is_used && levels && changesLevels(levels, route.levels);
  const save = isNewVersion ? approvalRoutesApi.newVersion : approvalRoutesApi.update;
  const blank = {
    ...owner,
    document_type: documentTypes[0],
    active: true,
    levels: [{} as ApprovalLevelInput],
  };
  return (
    <FormDialog
      title={`${route ? 'Edit' : 'New'} approval ${owner.contract_id ? 'route' : 'template'}`}
      width={640}
      form={form}
      endpoint={route ? save : approvalRoutesApi.create}
      initial={route ? { ...route, levels: draftsOf(route.levels) } : blank}
      submitLabel={isNewVersion ? `Save as version ${route.route_version + 1}` : 'Save'}
      success={route ? messages.updated : messages.added}
      onClose={onClose}
    >
      <FieldRow>
        <Field name="document_type" label="Document" required>
          <ChoiceInput choices={documentTypes} disabled={route !== undefined} />
        </Field>
        {owner.contract_id && !route && (
          <Field name="approval_template_id" label="Start from a template">
            <Picker
              lookup={approvalRoutesApi.templates}
              params={{ document_type }}
              allowClear
              empty="There is no template for this document"
              onPick={(template) => {
                if (!template) return;
                form.setFieldValue('levels', draftsOf(template.levels));
                if (!form.isFieldTouched('name') || !form.getFieldValue('name'))
                  form.setFieldValue('name', template.name);
              }}
            />
          </Field>
        )}
      </FieldRow>
      <Field name="name" label="Name" required />
      <LevelFields
        roles={document_type ? { document_type, contract_id: owner.contract_id ?? undefined } : null}
      />
      <Field
        name="active"
        label="Active"
        checkbox
        hint={
          route?.is_used &&
          `Documents were submitted under version ${route.route_version}, and keep it. A change to the levels is saved as a new version.`
        }
      />
    </FormDialog>
  );
}
