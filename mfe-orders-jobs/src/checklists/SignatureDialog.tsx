import type { DataEndpoint, Endpoint, InputOf } from '@precinct/shared-api';
import type { remarkInput } from '@precinct/shared-api/platform';
import { fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { SignaturePad } from './SignaturePad';

interface SignatureDialogProps<E extends DataEndpoint> {
  title: string;
  /** Takes a remark: the signer's name is its description, and the signature its photo. */
  endpoint: E;
  initial: Partial<InputOf<E>>;
  onClose: () => void;
}

export function SignatureDialog<E extends DataEndpoint>(props: SignatureDialogProps<E>): ReactElement {
  const [form] = Form.useForm();
  const signer = Form.useWatch<string | undefined>('description', form) ?? '';
  const Field = fieldsOf(props.endpoint as Endpoint as Endpoint<typeof remarkInput>);
  return (
    <FormDialog {...props} form={form} submitLabel="Save signature" success={messages.added}>
      <Field name="description" label="Signer's name" required />
      <Field name="photos" label="Signature" required="Draw the signature, or sign with the typed name">
        <SignaturePad signer={signer.trim()} />
      </Field>
    </FormDialog>
  );
}
