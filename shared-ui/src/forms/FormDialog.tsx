import type { DataEndpoint } from '@precinct/shared-api';
import { App, Form, Modal } from 'antd';
import type { ReactElement } from 'react';
import { ApiForm, type ApiFormProps } from './ApiForm';
import { DISCARD_TEXT, discardPrompt, isUnsaved } from './unsaved-work';

interface FormDialogProps<E extends DataEndpoint> extends Omit<ApiFormProps<E>, 'onCancel'> {
  title: string;
  width?: number;
  /** Called after a save too. Draw the dialog only while it is open, so that it always starts afresh. */
  onClose: () => void;
}

export function FormDialog<E extends DataEndpoint>({
  title,
  width = 560,
  onClose,
  onSaved,
  ...props
}: FormDialogProps<E>): ReactElement {
  const [form] = Form.useForm(props.form);
  const { modal } = App.useApp();

  function cancel(): void {
    if (isUnsaved(form)) modal.confirm({ ...discardPrompt, content: DISCARD_TEXT, onOk: onClose });
    else onClose();
  }

  return (
    <Modal
      open
      title={title}
      width={width}
      footer={null}
      style={{ top: 48 }}
      mask={{ closable: false }}
      onCancel={cancel}
    >
      <ApiForm
        {...props}
        form={form}
        onCancel={cancel}
        onSaved={(output) => {
          onClose();
          onSaved?.(output);
        }}
      />
    </Modal>
  );
}
