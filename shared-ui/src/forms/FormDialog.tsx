import type { DataEndpoint } from '@precinct/shared-api';
import { Form, Modal } from 'antd';
import { type ReactElement, useRef } from 'react';
import { ApiForm, type ApiFormProps } from './ApiForm';
import { isUnsaved, useAskToDiscard } from './unsaved-work';

interface FormDialogProps<E extends DataEndpoint> extends Omit<ApiFormProps<E>, 'onCancel'> {
  title: string;
  width?: number;
  /** Called after a save too. Draw the dialog only while it is open, so that it always starts afresh. */
  onClose: () => void;
}

const FIELDS = ':is(input, textarea):not([type=file], [type=hidden], :disabled)';

/** A dialog opens with the focus on its Close button, which the first space that is typed would press. */
function focusFirstField(body: HTMLElement | null): void {
  if (
    !body?.closest('[role=dialog]')?.contains(document.activeElement) ||
    body.contains(document.activeElement)
  )
    return;
  const field = body.querySelector<HTMLElement>('[data-first]') ?? body.querySelector<HTMLElement>(FIELDS);
  field?.focus({ preventScroll: true });
  if (field instanceof HTMLTextAreaElement && field.dataset.first) field.setSelectionRange(0, 0);
}

export function FormDialog<E extends DataEndpoint>({
  title,
  width = 560,
  onClose,
  onSaved,
  ...props
}: FormDialogProps<E>): ReactElement {
  const [form] = Form.useForm(props.form);
  const askToDiscard = useAskToDiscard();

  const body = useRef<HTMLDivElement>(null);

  function cancel(): void {
    if (isUnsaved(form)) askToDiscard(onClose);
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
      afterOpenChange={() => focusFirstField(body.current)}
    >
      <div ref={body}>
        <ApiForm
          {...props}
          form={form}
          onCancel={cancel}
          onSaved={(output) => {
            onClose();
            onSaved?.(output);
          }}
        />
      </div>
    </Modal>
  );
}
