import { useAskToDiscard, useUnsavedWork } from '@precinct/shared-ui';
import { Modal } from 'antd';
import { type ReactElement, type ReactNode, useRef } from 'react';

interface FieldDialogProps {
  title: string;
  okText: string;
  /** It holds something that closing would lose. */
  isFilled: boolean;
  /** Answers whether it is stored, which closes the dialog. */
  onSave: () => Promise<boolean>;
  onClose: () => void;
  children: ReactNode;
}

/** Records one change on the phone, once, however often Save is tapped. */
export function FieldDialog({
  title,
  okText,
  isFilled,
  onSave,
  onClose,
  children,
}: FieldDialogProps): ReactElement {
  const askToDiscard = useAskToDiscard();
  const isSaving = useRef(false);
  useUnsavedWork(isFilled);

  async function save(): Promise<void> {
    if (isSaving.current) return;
    isSaving.current = true;
    if (await onSave()) onClose();
    else isSaving.current = false;
  }

  return (
    <Modal
      open
      className="field-dialog"
      title={title}
      style={{ top: 16 }}
      mask={{ closable: false }}
      okText={okText}
      onOk={() => void save()}
      onCancel={() => (isFilled ? askToDiscard(onClose) : onClose())}
    >
      {children}
    </Modal>
  );
}
